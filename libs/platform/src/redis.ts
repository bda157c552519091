import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { log } from './log.js';

/** The longest that a command may ask Redis to block. */
export const BLOCK_SECONDS = 2;
/** After a failover, a connection may fall silent and never close. */
const SILENCE_MS = BLOCK_SECONDS * 2000;
const ROLE_CHECK_MS = 1000;
/** What a primary says once a failover has made it a replica: to a write, and to a command that was blocking. */
const DEMOTED = /READONLY|UNBLOCKED/;
const BAD_CREDENTIALS = /^(WRONGPASS|NOAUTH)|invalid password/;

/** A mistake in `REDIS_URL`, so retrying will not help. */
export class RedisMisconfigured extends Error {}

type Options = Omit<RedisOptions, 'replyMapping'>;

/** ioredis sends no server name (SNI) by itself, and hosted Redis is often routed by it. */
function tlsOptions(url: string): Options {
  const { protocol, hostname } = new URL(url);
  if (protocol !== 'rediss:') return {};
  return { tls: isIP(hostname) || hostname.startsWith('[') ? {} : { servername: hostname } };
}

/** A replica refuses neither PUBLISH nor SUBSCRIBE, so a connection that does only those must ask what it talks to. */
function followPrimary(redis: Redis): void {
  const check = async () => {
    if (redis.status === 'ready' && (await redis.info('replication')).includes('role:slave')) redis.disconnect(true);
  };
  const timer = setInterval(() => void check().catch(() => {}), ROLE_CHECK_MS).unref();
  redis.once('end', () => clearInterval(timer));
}

/** A connection that keeps trying for as long as Redis is away or read-only, and logs each outage once. */
export function connectRedis(url: string, options: Options = {}): Redis {
  const redis = new Redis(url, {
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    // A new connection looks the name up again, which by then leads to the new primary.
    reconnectOnError: ({ message }) => DEMOTED.test(message),
    socketTimeout: SILENCE_MS,
    ...tlsOptions(url),
    ...options,
  });
  let down = false;
  redis.on('ready', () => (down = false));
  redis.on('error', (error: Error) => {
    if (!down) log.warn({ err: error }, 'Redis cannot be reached');
    down = true;
  });
  followPrimary(redis);
  return redis;
}

/**
 * Tries one new connection. Throws `RedisMisconfigured` if Redis refuses the password or is a cluster, and nothing if
 * it is down.
 */
export async function checkRedisUrl(url: string): Promise<void> {
  const timeouts = { connectTimeout: BLOCK_SECONDS * 1000, socketTimeout: BLOCK_SECONDS * 1000 };
  const redis = new Redis(url, { retryStrategy: () => null, ...timeouts, ...tlsOptions(url) });
  let refusal = '';
  redis.on('error', ({ message }: Error) => (refusal ||= message));
  const info = await redis.info('cluster').catch(() => '');
  redis.disconnect();
  if (BAD_CREDENTIALS.test(refusal)) throw new RedisMisconfigured('Redis refuses the user or password in REDIS_URL.');
  if (info.includes('cluster_enabled:1')) {
    throw new RedisMisconfigured('REDIS_URL leads to a Redis Cluster. Use one primary, with cluster mode off.');
  }
}
