import type { Operation } from './operation.js';
import * as account from './operations/account.js';
import * as alliances from './operations/alliances.js';
import * as arena from './operations/arena.js';
import * as auth from './operations/auth.js';
import * as battles from './operations/battles.js';
import * as chat from './operations/chat.js';
import * as content from './operations/content.js';
import * as guild from './operations/guild.js';
import * as live from './operations/live.js';
import * as mail from './operations/mail.js';
import * as members from './operations/members.js';
import * as outfit from './operations/outfit.js';
import * as roster from './operations/roster.js';
import * as saves from './operations/saves.js';
import * as shop from './operations/shop.js';
import * as sieges from './operations/sieges.js';
import * as worlds from './operations/worlds.js';

export const api = {
  ...auth,
  ...account,
  ...guild,
  ...roster,
  ...outfit,
  ...saves,
  ...battles,
  ...live,
  ...shop,
  ...arena,
  ...alliances,
  ...members,
  ...chat,
  ...mail,
  ...content,
  ...worlds,
  ...sieges,
};
export const operations: readonly Operation[] = Object.values(api);

export * from './account-views.js';
export * from './alliance-views.js';
export * from './limits.js';
export * from './live-views.js';
export * from './operation.js';
export * from './problem.js';
export * from './socket.js';
export * from './values.js';
export * from './views.js';
export * from './world-views.js';
