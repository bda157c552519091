id: wary
name: Wary
target: { prefer: { formula: target.luck } }
retreat: { below: 0.1, until: 0.2 }
kite: { min: 1, max: 2 }
finish: { below: 0.2 }
holdCast: { targets: 2 }
