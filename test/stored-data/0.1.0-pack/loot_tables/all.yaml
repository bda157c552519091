{ id: chest, entries: [{ rewards: { gems: 1 } }] }
