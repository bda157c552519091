// The public API for plugins. `guildhall/server` is this, together with the standard plugins.
export type { Goods } from '#actors';
export { eraseReceipts, type Write, writer } from '#actors/writers';
export {
  closingTime,
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  NEVER,
  nextPeriod,
  type Period,
  periodAt,
  periodBefore,
  readPack,
  type Reward,
  scheduleOf,
  timeOrNull,
  viewOfPeriod,
} from '#content';
export { isInFuture } from '#platform/clock-jumps';
export { guardedUrl, jsonSetting } from '#platform/setting-schemas';
export { Problem } from '#protocol';
export * from '#protocol/statistics';
export { batched } from '#platform/batched-query';
export { batchedRead } from './batched-read.js';
export { anyOf, type Database, Prisma } from '#store';
export { capGoods } from '#worldmap/goods';
export { type ActorDefinition, type ActorOperations, defineActor, type SharedActor } from './actor.js';
export type * from './background.js';
export * from './bots/bot.js';

export * from './collection.js';
export * from './config.js';
export type * from './contexts/actor.js';
export type * from './contexts/content.js';
export type * from './contexts/guild.js';
export type * from './contexts/server.js';
export * from './draws.js';
export * from './fair-play.js';
export * from './env.js';
export { importConfig } from './game/config-file.js';
export { Game, matchesEvent } from './game/game.js';
export { type FormatSource, gameThreads, type Threads } from './game/threads.js';
export * from './goods.js';
export type * from './handler-types.js';
export * from './handlers.js';
export * from './names/claims.js';
export * from './names/search.js';
export * from './plugin.js';
export * from './progress/index.js';
export * from './rankings.js';
export * from './refusals.js';
export * from './rewards.js';
export * from './search.js';

export * from './stored-data.js';
export * from './teams.js';
export type { Span } from './text/fold.js';
export { TextFilter } from './text/text-filter.js';
export { isBlank, tidyText } from './text/tidy.js';
export { standardWordFilter, type WordFilter, type WordLists } from './text/word-filter.js';
export * from './try-read-facts.js';
export * from './values.js';
