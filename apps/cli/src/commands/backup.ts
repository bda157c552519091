import type { Command } from 'commander';
import { dataOption } from '../options.js';
import { print } from '../output.js';

interface Options {
  data: string;
  json?: boolean;
}

export function backup(program: Command): void {
  program
    .command('backup')
    .description('save everything to one file, beside a running server or without one')
    .argument('<file>', 'a new file')
    .addOption(dataOption())
    .option('--json', 'print {file, bytes}')
    .action(async (file: string, options: Options) => {
      const { saveBackup } = await import('../serving/backups.js');
      print(
        options,
        { file, bytes: await saveBackup(options.data, file) },
        ({ bytes }) => `Saved ${bytes} bytes to ${file}.`,
      );
    });

  program
    .command('restore')
    .description('restore a backup into a new data folder, or the empty database of DATABASE_URL')
    .argument('<file>', 'what "guildhall backup" wrote')
    .addOption(dataOption())
    .option('--json', 'print {madeAt}')
    .action(async (file: string, options: Options) => {
      const { restoreBackup } = await import('../serving/backups.js');
      print(
        options,
        { madeAt: await restoreBackup(options.data, file) },
        ({ madeAt }) => `Restored the backup of ${madeAt}.`,
      );
    });
}
