export { type Query, readMovingAiMap, readScenario } from './map/moving-ai.js';
export { blankGrid, type Grid, isOpen, MapError, type Terrain } from './map/terrain.js';
export { Pathfinder } from './paths/pathfinder.js';
export * from './tiles.js';
export { completeMap } from './map/complete.js';
export { GENERATED_SIDE, generateMap } from './map/generate.js';
export type { WorldMap } from './map/world-map.js';
