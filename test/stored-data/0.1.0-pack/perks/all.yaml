{ id: hardy, name: Hardy, modifiers: { max_health: 10 } }
