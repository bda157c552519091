// `guildhall/testing`: a real server in a test's own process, with players and a clock that the test moves.
export { isProblem } from '#client';
export type { AuditReport } from '#meta';
export { admin } from '#protocol/admin';
export type { TestClock } from './clock.js';
export type { Player } from './player.js';
export { type PlayerOptions, type ServerOptions, startServer, type TestServer } from './server.js';
