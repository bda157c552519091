import type { Command } from 'commander';
import { print } from '../output.js';

export function moveTables(program: Command): void {
  program
    .command('move-tables')
    .description('move the tables that 0.1.0 put into "public" to the ?schema= of DATABASE_URL')
    .option('--json', 'print {schema}')
    .action(async (options: { json?: boolean }) => {
      const [store, { readEnvironment }] = await Promise.all([import('#store'), import('#platform/settings')]);
      const { DATABASE_URL } = readEnvironment(process.env);
      if (!DATABASE_URL) throw new Error('Set DATABASE_URL, with the ?schema= to which the tables should move.');
      const moved = { schema: await store.moveTables(DATABASE_URL) };
      print(options, moved, ({ schema }) => `Moved the tables from public to ${schema}.`);
    });
}
