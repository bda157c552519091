import { type Command, InvalidArgumentError } from 'commander';
import { commaList, configOption, dataOption } from '../options.js';
import type { StartOptions } from '../serving/start.js';

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

export function start(program: Command): void {
  program
    .command('start')
    .description('serve until SIGINT or SIGTERM')
    .addOption(configOption())
    .addOption(dataOption())
    .option('--port <n>', 'the HTTP port; 0 takes a free one', port, 3000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option(
      '--content <dir>',
      "the pack (default: the config's, or else the one that is live, at first the starter pack)",
    )
    .option('--watch', 'make the pack live whenever it is saved, and restart whenever a plugin is')
    .option('--role <a,b>', 'in a cluster, the roles of this process (default: all)', commaList)
    .option('--demo', 'fill the game with bots that play it')
    .addHelpText(
      'after',
      '\nDATABASE_URL names your own PostgreSQL. With REDIS_URL as well, this process joins a cluster.',
    )
    .action(async (options: StartOptions, command: Command) => {
      const { ROLES } = await import('#platform/settings');
      const names: string[] = options.role ?? [...ROLES];
      const unknown = names.find((name) => !ROLES.some((role) => role === name));
      if (unknown !== undefined) command.error(`error: "${unknown}" is not a role; the roles are ${ROLES.join(', ')}`);
      if (options.demo && !names.includes('gateway')) command.error('error: --demo needs the gateway role');
      const { runServer } = await import('../serving/start.js');
      await runServer(
        options,
        ROLES.filter((role) => names.includes(role)),
      );
    });
}
