export { backUp, readBackup } from './backup.js';
export { type DataFolder, openDataFolder, visitDataFolder, type VisitedFolder } from './data-folder.js';
export { Database, isOutage, sqlState } from './database.js';
export { Line } from './line.js';
export { Prisma } from './generated/client.js';
export type { Battle as BattleRow, Identity as IdentityRow } from './generated/client.js';
export { migrate } from './migrate.js';
export { liveActivation, packReader } from './releases.js';
export { hasSecrets, readSecrets, replaceSecrets, type Secrets } from './secrets.js';
