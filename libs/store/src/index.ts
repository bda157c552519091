export { Database } from './database.js';
export { Prisma } from './generated/client.js';
export type { Battle as BattleRow } from './generated/client.js';
