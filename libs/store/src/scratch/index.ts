// Throwaway servers for tests, benchmarks and scripts.
export { createDatabase, startPostgres } from './database.js';
export { freePort, type Scratch } from './ports.js';
export { startRedis } from './redis.js';
