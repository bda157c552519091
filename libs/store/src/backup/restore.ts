// pg_restore cannot put tables into another schema than they came from, so its script is edited on the way to psql.
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { withConnection } from '../connect.js';
import { parseDatabaseUrl } from '../database-url.js';
import { ensureSchema } from '../schemas.js';
import { startClientProgram, withLibpqEnvironment } from './client-programs.js';

/** pg_restore 17 sets this, and an older server does not know it. */
const NEWER_SETTING = 'SET transaction_timeout = 0;';

function readArchive(archive: Readable, args: string[]) {
  const { child, ended } = startClientProgram('pg_restore', args);
  // If psql stops reading, its own error message gives the cause.
  pipeline(archive, child.stdin).catch(() => {});
  return { child, ended };
}

/** An archive of 0.1.0 holds the whole database, in which that version's tables are those in `public`. */
async function sourceSchema(archive: Readable): Promise<string> {
  const { child, ended } = readArchive(archive, ['--list']);
  const [contents] = await Promise.all([text(child.stdout), ended]);
  const schemas = [...contents.matchAll(/^\d+; \d+ \d+ TABLE (\w+) deployment /gm)].map(([, name]) => name);
  const schema = schemas.includes('public') ? 'public' : schemas[0];
  if (!schema) throw new Error('The backup holds no game.');
  return schema;
}

/** Renames the schema in a script's statements. The rows between `COPY` and `\.` pass byte for byte. */
async function* renameSchema(script: Readable, from: string, to: string): AsyncGenerator<Buffer> {
  const qualifier = new RegExp(`(?<![\\w."])(${from}|"${from}")\\.`, 'g');
  let [unfinished, inRows] = ['', false];
  function edit(line: string): string {
    const isRow = inRows;
    inRows = isRow ? line !== '\\.' : /^COPY .* FROM stdin;$/.test(line);
    if (isRow) return line;
    return line === NEWER_SETTING ? '' : line.replace(qualifier, `"${to}".`);
  }
  for await (const chunk of script.setEncoding('latin1') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield Buffer.from(lines.map((line) => `${edit(line)}\n`).join(''), 'latin1');
  }
}

export async function restoreArchive(openArchive: () => Readable, databaseUrl: string): Promise<void> {
  const { schema } = parseDatabaseUrl(databaseUrl);
  const source = await sourceSchema(openArchive());
  await withConnection(databaseUrl, async (client) => {
    const { rowCount } = await client.query('SELECT FROM pg_tables WHERE schemaname = $1', [schema]);
    if (rowCount) throw new Error('The database is not empty. Restore into a new data folder, database or ?schema=.');
    await ensureSchema(client, schema);
  });
  await withLibpqEnvironment(databaseUrl, async (env) => {
    const psql = startClientProgram('psql', ['--no-password', '--no-psqlrc', '--quiet', '--set=ON_ERROR_STOP=1'], env);
    psql.child.stdout.resume();
    // The script holds its own BEGIN and COMMIT, so one that breaks off commits nothing.
    const args = ['--single-transaction', '--no-owner', '--no-privileges', '--no-tablespaces', '--no-publications'];
    const script = readArchive(openArchive(), [...args, `--schema=${source}`, '--file=-']);
    const piping = pipeline(renameSchema(script.child.stdout, source, schema), psql.child.stdin);
    const [read, run] = await Promise.allSettled([script.ended, psql.ended, piping]);
    // One program's failure often causes the other's, so the error includes both messages.
    const causes = [run, read].flatMap((end) => (end.status === 'rejected' ? [(end.reason as Error).message] : []));
    if (causes.length > 0) throw new Error(causes.join('\n'));
  });
}
