id: kings-road
name: The King's Road
encounterIds: [poachers-camp, pike-wall, frozen-ford, windy-cloister, knives-in-the-dark, hall-of-masks, flawless-court]
