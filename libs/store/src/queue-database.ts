import {
  type BackendFactory,
  PostgresConnection,
  type PostgresConnectionOptions,
  PostgresQueueBackend,
  runMigrations,
} from 'bullmq';
import pg from 'pg';
import { LOCKS, withConnection } from './connect.js';
import { parseDatabaseUrl } from './database-url.js';
import { poolConfig } from './pool.js';
import { ensureSchema, withoutCreateSchema } from './schemas.js';

/** A worker keeps one of them to listen on. */
const CONNECTIONS = 4;

/**
 * BullMQ's place in PostgreSQL. Left to itself, BullMQ finds its schema through the start-up parameter `options`, which
 * PgBouncer drops and a URL's own `options` replaces. So it gets a pool whose connections are already set up.
 */
export class QueueDatabase {
  private readonly schema: string;
  private readonly pool: pg.Pool;

  constructor(private readonly url: string) {
    this.schema = parseDatabaseUrl(url).queueSchema;
    const tuning = `SET search_path = ${pg.escapeIdentifier(this.schema)}`;
    this.pool = new pg.Pool(poolConfig(url, { connections: CONNECTIONS, tuning }));
    // An idle connection broke, and the pool replaces it.
    this.pool.on('error', () => {});
  }

  /** BullMQ takes no schema beside a pool, and would look for its version in the default one. */
  readonly backend: BackendFactory<PostgresQueueBackend, PostgresConnectionOptions> = (name, options) =>
    new PostgresQueueBackend(Object.assign(new PostgresConnection(this.pool), { schema: this.schema }), name, options);

  migrate(): Promise<void> {
    return withConnection(this.url, async (client) => {
      await client.query(`SELECT pg_advisory_lock(${LOCKS.migration})`);
      await ensureSchema(client, this.schema);
      const query = (sql: string, values: readonly unknown[] = []) =>
        client.query(withoutCreateSchema(sql), [...values]);
      await runMigrations({ query }, this.schema);
    });
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
