import type { Operation } from './operation.js';
import * as account from './operations/account.js';
import * as auth from './operations/auth.js';
import * as battles from './operations/battles.js';
import * as content from './operations/content.js';
import * as game from './operations/game.js';
import * as guild from './operations/guild.js';
import * as live from './operations/live.js';
import * as outfit from './operations/outfit.js';
import * as roster from './operations/roster.js';
import * as saves from './operations/saves.js';
import * as stats from './operations/stats.js';

/** What players can ask of the kernel. */
export const api = {
  ...auth,
  ...account,
  ...game,
  ...guild,
  ...roster,
  ...stats,
  ...outfit,
  ...saves,
  ...battles,
  ...live,
  ...content,
};
export const operations: readonly Operation[] = Object.values(api);

export * from './account-views.js';
export * from './catalogue/index.js';
export * from './events.js';
export * from './limits.js';
export * from './live-views.js';
export * from './map-stream.js';
export * from './operation.js';
export * from './problem.js';
export * from './problem-document.js';
export * from './pushes.js';
export * from './reward-views.js';
export * from './schema-ids.js';
export * from './socket.js';
export * from './values.js';
export * from './views.js';
export * from './wire.js';
