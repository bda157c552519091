- {
    id: whetstone,
    name: Whetstone,
    modifiers: { attack_damage: 8, physical_penetration_flat: 6 },
    slot: hand,
    sellsFor: { gold: 25 },
  }
- { id: chain-shirt, name: Chain Shirt, modifiers: { physical_armor: 20 }, slot: body, sellsFor: { gold: 25 } }
- { id: rowan-charm, name: Rowan Charm, modifiers: { magic_armor: 25 }, sellsFor: { gold: 25 } }
- { id: leech-ring, name: Leech Ring, modifiers: { lifesteal: 15 }, sellsFor: { gold: 25 } }
- {
    id: troll-tonic,
    name: Troll Tonic,
    modifiers: { health_regen: 3, health_regen_percent: 0.4 },
    sellsFor: { gold: 25 },
  }
- {
    id: runed-edge,
    name: Runed Edge,
    modifiers: { spell_edge: 10, magic_penetration_flat: 8 },
    slot: hand,
    sellsFor: { gold: 25 },
  }
- {
    id: hourglass,
    name: Hourglass,
    modifiers: { cooldown_duration: { percentMult: -0.2 }, starting_resource: 25 },
    sellsFor: { gold: 25 },
  }
- { id: venom-vial, name: Venom Vial, passiveIds: [venom-coat], slot: hand, sellsFor: { gold: 25 } }
- { id: bent-coin, name: Bent Coin, passiveIds: [lucky-strikes], sellsFor: { gold: 25 } }
