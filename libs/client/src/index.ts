export { type BattleView, type GuildView, LIMITS, Problem, type ProblemCode } from '#protocol';
export type { BattleEvent, EventLog } from '#sim/events';
export { type ClientOptions, Guildhall } from './client.js';
export { isProblem } from './errors.js';
export type { Events } from './events.js';
export type { Arguments, CallOptions, Input, Item, OperationName, Output, PagedName } from './operations.js';
export { LiveReplay } from './replay/live-replay.js';
export { type Frame, Replay } from './replay/replay.js';
export { type CellState, type EffectState, STATUS, type UnitState } from './replay/state.js';
export type { TokenStorage } from './session.js';
export {
  exactPlaceAt,
  type MapObject,
  Mirror,
  type PatchRecord,
  pointOf,
  State as MarchState,
  type TerrainKind,
  terrainOf,
  type Viewport,
} from '#worldmap/view';
export type { MapView } from './map-view.js';
