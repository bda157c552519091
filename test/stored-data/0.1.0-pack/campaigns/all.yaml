{ id: first, name: First, encounterIds: [yard] }
