import { Redis, type RedisOptions } from 'ioredis';
import { log } from './log.js';

/** The longest that a command may ask Redis to block. */
export const BLOCK_SECONDS = 2;
/** After a failover, a connection may fall silent and never close. */
const SILENCE_MS = BLOCK_SECONDS * 2000;

/** A connection that keeps trying for as long as Redis is away, and logs each outage once. */
export function connectRedis(url: string, options: Omit<RedisOptions, 'replyMapping'> = {}): Redis {
  const redis = new Redis(url, {
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    socketTimeout: SILENCE_MS,
    ...options,
  });
  let down = false;
  redis.on('ready', () => (down = false));
  redis.on('error', (error: Error) => {
    if (!down) log.warn({ err: error }, 'Redis cannot be reached');
    down = true;
  });
  return redis;
}
