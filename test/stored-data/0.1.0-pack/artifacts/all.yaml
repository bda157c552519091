{ id: flag, name: Flag }
