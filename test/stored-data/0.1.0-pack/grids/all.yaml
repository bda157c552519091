{ id: lane, name: Lane, rows: ['a.~.b'], legend: { '~': { surfaceIds: [puddle] } } }
