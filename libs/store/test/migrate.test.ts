import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { migrate } from '#store';
import { freePort, startPostgres } from '#store/scratch';
import { diffSchemas } from '../../../scripts/schema-diff.js';
import { root } from '../../../test/support/cli.js';
import { newDatabase, query } from './support.js';

const postgres = await startPostgres();
afterAll(postgres.close);

const shipped = join(root, 'prisma/migrations');
const schema = readFileSync(join(root, 'prisma/schema.prisma'), 'utf8');
let count = 0;

const emptyDatabase = (options = '') => newDatabase(postgres.url, options);

function withMigration(sql: string) {
  const folder = join(postgres.dir, `migrations${++count}`);
  cpSync(shipped, folder, { recursive: true });
  mkdirSync(join(folder, '99990101000000_later'));
  writeFileSync(join(folder, '99990101000000_later/migration.sql'), sql);
  return folder;
}

const catalogOf = (url: string) =>
  query(
    url,
    `SELECT line FROM (
       SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, character_maximum_length,
         is_nullable, column_default) FROM information_schema.columns WHERE table_schema = 'public'
       UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
       UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
         WHERE connamespace = 'public'::regnamespace AND contype = 'f'
     ) lines (line) WHERE line NOT LIKE '%_prisma_migrations%' ORDER BY line`,
  );

test('the migrations build what the schema describes', async () => {
  const snapshot = readFileSync(join(shipped, 'schema.snapshot'), 'utf8');
  expect(await diffSchemas(postgres.url, snapshot, schema), 'run: npm run migration -- NAME').toBeUndefined();

  const [migrated, described] = [await emptyDatabase(), await emptyDatabase()];
  await migrate(migrated);
  await query(described, await diffSchemas(postgres.url, undefined, schema));
  expect(await catalogOf(migrated)).toEqual(await catalogOf(described));
  expect((await catalogOf(migrated)).length).toBeGreaterThan(50);
});

test('processes that start together migrate once, and keep one deployment id', async () => {
  const url = await emptyDatabase();
  await Promise.all([1, 2, 3, 4].map(() => migrate(url)));
  const deployment = await query(url, 'SELECT id FROM deployment');
  await migrate(url);
  expect(deployment).toHaveLength(1);
  expect(await query(url, 'SELECT id FROM deployment')).toEqual(deployment);

  const names = readdirSync(shipped).filter((name) => /^\d/.test(name));
  const sha256 = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(shipped, name, 'migration.sql')))
      .digest('hex');
  expect(await query(url, 'SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1')).toEqual(
    names.map((name) => ({ migration_name: name, checksum: sha256(name) })),
  );
});

test('a migration that fails leaves nothing behind', async () => {
  const url = await emptyDatabase();
  await expect(migrate(url, withMigration('CREATE TABLE later (); SELECT 1 / 0'))).rejects.toThrow(
    '99990101000000_later failed: division by zero',
  );
  await migrate(url, withMigration('CREATE TABLE later ()'));
  expect(await query(url, 'SELECT * FROM later')).toEqual([]);
});

test('refuses a newer database and an edited migration, but not other line endings', async () => {
  const url = await emptyDatabase();
  await migrate(url, withMigration('SELECT 1;\n'));
  await migrate(url, withMigration('SELECT 1;\r\n'));
  await expect(migrate(url)).rejects.toThrow(/99990101000000_later.*newer version/);
  await expect(migrate(url, withMigration('SELECT 2;\n'))).rejects.toThrow('has changed');
});

test('refuses a database that is not UTF8', async () => {
  await expect(migrate(await emptyDatabase("ENCODING 'LATIN1' TEMPLATE template0"))).rejects.toThrow(/LATIN1.*UTF8/);
});

test('says that the database is out of reach, and not its password', async () => {
  const port = await freePort();
  await expect(migrate(`postgresql://user:sesame@127.0.0.1:${port}/db`)).rejects.toThrow(
    new RegExp(`^Cannot connect to PostgreSQL: connect ECONNREFUSED 127.0.0.1:${port}$`),
  );
});
