{ id: yard, name: Yard, team: { units: [{ relicId: club, ai: {} }] }, firstClear: { lootTableId: chest } }
