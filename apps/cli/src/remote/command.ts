import { type Command, Option } from 'commander';
import type { Ask } from '#client/operator';

/** Adds a subcommand that works on a running server, through the operators' API. */
export const remoteCommand = (
  group: Command,
  usage: string,
  description: string,
  work: (ask: Ask, command: Command) => Promise<void>,
): Command =>
  group
    .command(usage)
    .description(description)
    .addOption(new Option('--url <url>', 'the server').env('GUILDHALL_URL').default('http://127.0.0.1:3000'))
    .option('--json', 'print the result as JSON')
    .action(async function (this: Command) {
      const { withServer } = await import('./server.js');
      await withServer(this.opts<{ url: string }>().url, (ask) => work(ask, this));
    });
