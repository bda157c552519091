// `npm run migration -- NAME` writes the SQL for what has changed in prisma/schema.prisma since the last migration.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '#store/scratch';
import { diffSchemas } from './schema-diff.js';

const [name = ''] = process.argv.slice(2);
if (!/^[a-z][a-z0-9_-]*$/.test(name)) {
  console.error('Name the migration in lower case, as in: npm run migration -- add_mail');
  process.exit(2);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const snapshot = 'prisma/migrations/schema.snapshot';
const schema = readFileSync('prisma/schema.prisma', 'utf8');
const previous = existsSync(snapshot) ? readFileSync(snapshot, 'utf8') : undefined;

const postgres = await startPostgres();
const sql = await diffSchemas(postgres.url, previous, schema).finally(postgres.close);
if (sql) {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/migration.sql`, sql);
  writeFileSync('prisma/migrations/migration_lock.toml', 'provider = "postgresql"\n');
  writeFileSync(snapshot, schema);
  console.log(`Wrote ${folder}/migration.sql`);
} else {
  console.log('The migrations already match the schema.');
}
