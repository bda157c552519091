// Guildhall 0.1.0 put its tables into `public`, whatever schema the URL named.
import pg from 'pg';
import { LOCKS, withConnection } from './connect.js';
import { parseDatabaseUrl } from './database-url.js';
import { readMigrations } from './migration-files.js';
import { ensureSchema, hasTable } from './schemas.js';

const LAST_MIGRATION_OF_0_1_0 = '20270101212853_worlds';

/** Once a later version has migrated the tables in `public`, they are a deployment of their own. */
async function areLeftInPublic(client: pg.Client, schema: string): Promise<boolean> {
  if (await hasTable(client, schema, 'deployment')) return false;
  const readable = await client.query(`
    SELECT FROM pg_class WHERE relnamespace = to_regnamespace('public') AND relname = '_prisma_migrations'
      AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT')`);
  if (!readable.rowCount) return false;
  const { rows } = await client.query<{ last: string }>(
    'SELECT max(migration_name) AS last FROM public._prisma_migrations',
  );
  return rows[0]?.last === LAST_MIGRATION_OF_0_1_0;
}

/** Refuses to start while 0.1.0's tables are in `public`, since the server would create an empty game beside them. */
export async function refuseTablesLeftInPublic(client: pg.Client, schema: string): Promise<void> {
  if (!(await areLeftInPublic(client, schema))) return;
  throw new Error(
    `DATABASE_URL names the schema ${schema}, but Guildhall 0.1.0 put this game's tables into public. ` +
      'Stop the servers and run "guildhall move-tables", or take the schema out of the URL to leave them there.',
  );
}

/** Moves 0.1.0's tables and functions, and nothing else in `public`, to the URL's schema. Gives that schema. */
export async function moveTables(url: string): Promise<string> {
  const { schema } = parseDatabaseUrl(url);
  const created = readMigrations()
    .filter(({ name }) => name <= LAST_MIGRATION_OF_0_1_0)
    .flatMap(({ sql }) => [...sql.matchAll(/^CREATE (TABLE|FUNCTION) ("\w+")/gm)])
    .map(([, kind, name]) => `${kind} public.${name}`);
  await withConnection(url, async (client) => {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${LOCKS.migration})`);
    if (!(await areLeftInPublic(client, schema))) {
      throw new Error('Nothing to move: this is for tables of 0.1.0 in public, when DATABASE_URL has a ?schema=.');
    }
    const running = await client.query('SELECT FROM public.leases WHERE expires_at > now()');
    if (running.rowCount) throw new Error('A server is running on this database. Stop every one first.');
    await ensureSchema(client, schema);
    for (const object of ['TABLE public._prisma_migrations', ...created]) {
      await client.query(`ALTER ${object} SET SCHEMA ${pg.escapeIdentifier(schema)}`);
    }
    await client.query('COMMIT');
  });
  return schema;
}
