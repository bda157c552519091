// All that a client needs. It is imported as `#worldmap/view`, and brings none of the rules with it.
export { State } from '../rules/states.js';
export { pointOf } from '../tiles.js';
export type { Viewport } from './interest.js';
export { exactPlaceAt, isMapFrame, Mirror, placeAt } from './mirror.js';
export type { Layer, MapObject } from './objects.js';
export type { PatchRecord } from './patch.js';
export { terrainOf } from './terrain.js';
export type { TerrainKind } from '../map/terrain-kinds.js';
