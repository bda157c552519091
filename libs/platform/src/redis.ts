import { Redis, type RedisOptions } from 'ioredis';
import { log } from './log.js';

/** A connection that keeps trying for as long as Redis is away, and logs each outage once. */
export function connectRedis(url: string, options: Omit<RedisOptions, 'replyMapping'> = {}): Redis {
  const redis = new Redis(url, { retryStrategy: (tries) => Math.min(tries * 100, 1000), ...options });
  let down = false;
  redis.on('ready', () => (down = false));
  redis.on('error', (error: Error) => {
    if (!down) log.warn({ err: error }, 'Redis cannot be reached');
    down = true;
  });
  return redis;
}
