// Throwaway servers for tests, benchmarks and scripts.
export { createDatabase, startPostgres, startStoppablePostgres, type Stoppable } from './database.js';
export { startPgBouncer } from './pgbouncer.js';
export { freePort, type Scratch } from './ports.js';
export { startRedis } from './redis.js';
