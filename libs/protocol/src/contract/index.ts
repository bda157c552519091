// `guildhall/contract`: what a plugin's contract is written with. It runs anywhere, browsers included.
export { z } from 'zod';
export { type Calendar, type EntryCheckContext, fields, type GuildFormula, type Trade } from '#content/fields';
export {
  counter,
  deadline,
  listing,
  listOf,
  moment,
  type OperatorRole,
  optionalReason,
  reason,
  schedule,
  estimate,
  type Estimate,
  search,
} from '../admin/values.js';
export { forObservers, type KernelEvents, kernelEvents } from '../events.js';
export { LIMITS } from '../limits.js';
export { coordinate, orderType, viewport } from '../map-stream.js';
export { publicName } from '../names.js';
export { identityView } from '../account-views.js';
export { tokens } from '../credentials.js';
export { type InputOf, type Operation, operation, type OutputOf } from '../operation.js';
export { Problem, type ProblemCode } from '../problem.js';
export { type PityView, pityView, rewardTables, type RewardView, rewardView, storedReward } from '../reward-views.js';
export {
  amounts,
  clientVersion,
  contentId,
  displayName,
  done,
  goods,
  nothing,
  pageSize,
  positiveAmounts,
  rankingCursor,
  text,
  timestamp,
  uuid,
  visibleText,
} from '../values.js';
export {
  type BattleView,
  battleView,
  type GuildView,
  guildView,
  ledgerPage,
  ledgerQuery,
  lineup,
  type LineupSlot,
} from '../views.js';
export * from './define.js';
