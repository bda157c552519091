export { LIMITS, Problem, type ProblemCode } from '#protocol/wire';
export type { BattleEvent, EventLog, LiveEvent } from '#sim/events';
export { type ClientOptions, Guildhall, NEWEST_CLIENT_VERSION } from './client.js';
export { isProblem, isTransient } from './errors.js';
export { randomId } from './random-id.js';
export type { Events } from './events.js';
export type { ClientContract, GeneratedContract } from './routes/route.js';
export type {
  Arguments,
  BattleView,
  CallOptions,
  Catalogue,
  CatalogueEntry,
  GuildView,
  Input,
  Item,
  OperationName,
  Output,
  PagedName,
  Pushes,
} from './types/operations.js';
export type { GameApi } from './types/standard.js';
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
