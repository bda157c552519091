{ id: cap, name: Cap }
