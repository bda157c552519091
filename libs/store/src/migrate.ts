import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { LOCKS, withConnection } from './connect.js';
import { parseDatabaseUrl } from './database-url.js';
import { reasonOf } from './errors.js';
import { type Migration, readMigrations } from './migration-files.js';
import { refuseTablesLeftInPublic } from './move-tables.js';
import { ensureSchema, hasTable, withoutCreateSchema } from './schemas.js';

const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

async function requireUtf8(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8') return;
  throw new Error(
    `The database's encoding is ${encoding}, and players' text needs UTF8. ` +
      `Make one with: CREATE DATABASE guildhall ENCODING 'UTF8' TEMPLATE template0`,
  );
}

/** Detects a pooler in transaction mode, which gives two clients the same server connection in turn. */
async function requireOwnSession(client: pg.Client, url: string): Promise<void> {
  const backendOf = async (session: pg.Client) =>
    (await session.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
  if ((await backendOf(client)) !== (await withConnection(url, backendOf))) return;
  throw new Error('DATABASE_URL leads to a pooler in transaction mode. Use its session mode, or connect directly.');
}

async function pendingOf(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string; finished: boolean }>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
  );
  for (const { name, checksum, finished } of rows) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `The database has the migration ${name}, which this Guildhall does not know. ` +
          'It belongs to a newer version (upgrade Guildhall) or to another application.',
      );
    }
    if (!finished) throw new Error(`The migration ${name} stopped half-way. Settle it with "prisma migrate resolve".`);
    if (known.checksum !== checksum) throw new Error(`The migration ${name} has changed since this database ran it.`);
  }
  return migrations.filter(({ name }) => !rows.some((row) => row.name === name));
}

async function apply(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  try {
    await client.query('BEGIN');
    await client.query(withoutCreateSchema(sql));
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await client.query('COMMIT');
  } catch (cause) {
    throw new Error(`The migration ${name} failed: ${reasonOf(cause)}`, { cause });
  }
}

/** Brings a database up to date, each migration whole or not at all. Any number of processes may call it at once. */
export async function migrate(url: string, folder?: string): Promise<void> {
  const { schema } = parseDatabaseUrl(url);
  await withConnection(url, async (client) => {
    await requireUtf8(client);
    await requireOwnSession(client, url);
    await client.query(`SET statement_timeout = 0; SET lock_timeout = 0; SELECT pg_advisory_lock(${LOCKS.migration})`);
    await refuseTablesLeftInPublic(client, schema);
    await ensureSchema(client, schema);
    await client.query(HISTORY_TABLE);
    for (const migration of await pendingOf(client, readMigrations(folder))) await apply(client, migration);
    await client.query('INSERT INTO deployment (id) VALUES ($1) ON CONFLICT DO NOTHING', [randomUUID()]);
  });
}

/** Whether Guildhall's tables are where the URL says, and whether migrations await them. It changes nothing. */
export async function migrationState(url: string): Promise<'empty' | 'outdated' | 'current'> {
  const { schema } = parseDatabaseUrl(url);
  return withConnection(url, async (client) => {
    await refuseTablesLeftInPublic(client, schema);
    if (!(await hasTable(client, schema, 'deployment'))) return 'empty';
    return (await pendingOf(client, readMigrations())).length > 0 ? 'outdated' : 'current';
  });
}
