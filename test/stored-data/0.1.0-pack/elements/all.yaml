{ id: rain, name: Rain, leaves: puddle }
