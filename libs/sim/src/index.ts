export { TICKS_PER_SECOND } from './core/time.js';
export { explainHit, type HitExplanation, type HitQuery } from './damage/explain.js';
export { type HitTrace, Tracer } from './damage/trace.js';
export { BattleError } from './errors.js';
export { freezeInput, type BattleInput, type FrozenTeam, type FrozenUnit } from './input.js';
export { REFUSALS, type LegalAction, type LiveCommand, type Refusal } from './live/commands.js';
export { openLive, type LiveBattle } from './live/live.js';
export type { LiveView, UnitView } from './live/view.js';
export type { LiveEvent } from './live/witness.js';
export { historyOf, type HistoryEntry } from './log/history.js';
export { decodeLog, encodeLog, unpackLog } from './log/codec.js';
export {
  EVENTS,
  type BattleEvent,
  type EventLog,
  type LoggedGrid,
  type LoggedUnit,
  type PackedLog,
  type TeamName,
  type Winner,
} from './log/events.js';
export { reportOf, type UnitReport } from './log/report.js';
export { RealtimeBattle } from './realtime/clock.js';
export { compileRules, type Rules } from './rules/rules.js';
export { runBattle, type BattleResult } from './run.js';
export { explainReaction, type Enchanted, type ReactionExplanation } from './surfaces/explain.js';
export { ENGINE_VERSION } from './version.js';
