name: Tactics
description: Squads with rifles, grenades and mines, fighting in turns. Every time in it counts rounds.
lineupSize: 4
roundSeconds: 1
overtimeSeconds: 25
drawSeconds: 40
defaultGridId: crossing

explosion:
  elementId: fire
  actions: [{ type: damage, pipeline: dot, amount: 3 }]
