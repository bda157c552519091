{ id: puddle, name: Puddle, reactions: { rain: { spreads: false } } }
