import { hash } from 'node:crypto';
import type pg from 'pg';
import { LOCKS, withConnection } from './connect.js';
import { reasonOf } from './errors.js';

interface MigratingPlugin {
  readonly name: string;
  readonly migrations?: readonly string[];
  readonly erase?: unknown;
}

/** The checksum ignores whitespace, so that a formatter may rewrap a script. */
const checksumOf = (sql: string) => hash('sha256', sql.replaceAll(/\s+/g, ' ').trim(), 'hex');

async function migratePlugin(client: pg.Client, { name, migrations = [], erase }: MigratingPlugin): Promise<void> {
  const { rows } = await client.query<{ migrations: string[] }>(
    `INSERT INTO plugins (name, migrations, erases) VALUES ($1, '{}', $2)
     ON CONFLICT (name) DO UPDATE SET erases = excluded.erases RETURNING migrations`,
    [name, !!erase],
  );
  const done = rows[0]!.migrations;
  if (done.length > migrations.length) throw new Error(`The database has run a newer version of the plugin "${name}".`);
  for (const [index, sql] of migrations.entries()) {
    const what = `Migration ${index + 1} of the plugin "${name}"`;
    if (index < done.length && done[index] !== checksumOf(sql)) throw new Error(`${what} has changed since it ran.`);
    if (index < done.length) continue;
    try {
      await client.query('BEGIN');
      await client.query(sql);
      await client.query('UPDATE plugins SET migrations = migrations || $2::text WHERE name = $1', [
        name,
        checksumOf(sql),
      ]);
      await client.query('COMMIT');
    } catch (cause) {
      throw new Error(`${what} failed: ${reasonOf(cause)}`, { cause });
    }
  }
}

/** Notes that these plugins have run here, and runs their own migrations, each whole or not at all. */
export function migratePlugins(url: string, plugins: readonly MigratingPlugin[]): Promise<void> {
  return withConnection(url, async (client) => {
    await client.query(`SET statement_timeout = 0; SET lock_timeout = 0; SELECT pg_advisory_lock(${LOCKS.migration})`);
    for (const plugin of plugins) await migratePlugin(client, plugin);
  });
}
