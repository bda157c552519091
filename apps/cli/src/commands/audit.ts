import type { Command } from 'commander';
import type { AuditReport } from '#meta';
import { configOption, dataOption } from '../options.js';
import { print } from '../output.js';

function describe({ guilds, entries, battles, inTransit, problems }: AuditReport): string {
  return [
    `Guilds: ${guilds}. Ledger entries: ${entries}. Battles: ${battles}. Messages in transit: ${inTransit}.`,
    ...problems.map(({ owner, message }) => (owner ? `${owner}: ${message}` : message)),
    problems.length === 0 ? 'All holdings equal the ledger.' : 'The audit failed.',
  ].join('\n');
}

export function audit(program: Command): void {
  program
    .command('audit')
    .description('check holdings against the ledger, beside a running server or without one')
    .addOption(configOption())
    .addOption(dataOption())
    .option('--json', 'print {guilds, entries, battles, inTransit, problems}')
    .action(async (options: { data: string; config?: string; json?: boolean }) => {
      const [meta, { withDatabase }] = await Promise.all([import('#meta'), import('../serving/storage.js')]);
      const { game } = await (await import('../config/load.js')).loadProject(options.config);
      const report = await withDatabase(options.data, (database) => meta.audit(database, game));
      print(options, report, describe);
      if (report.problems.length > 0) process.exitCode = 1;
    });
}
