import type { Operation } from './operation.js';
import * as auth from './operations/auth.js';
import * as battles from './operations/battles.js';
import * as guild from './operations/guild.js';
import * as roster from './operations/roster.js';
import * as saves from './operations/saves.js';

export const api = { ...auth, ...guild, ...roster, ...saves, ...battles };
export const operations: readonly Operation[] = Object.values(api);

export * from './limits.js';
export * from './operation.js';
export * from './problem.js';
export * from './socket.js';
export * from './values.js';
export * from './views.js';
