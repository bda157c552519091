import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Ask } from '#client/operator';
import type { WorldOptions } from '../maps/add-world.js';
import { configOption, CREDENTIALS_HELP, dataOption } from '../options.js';
import { print } from '../output.js';
import { remoteCommand } from '../remote/command.js';

type Tools = typeof import('../remote/worlds.js');

interface RemoteOptions {
  json?: boolean;
  reason?: string;
}

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const STATUS_COMMANDS = [
  ['close', 'close a world on a running server, and send its marches home'],
  ['reopen', 'open a closed world again'],
  ['remove', 'delete a closed world for good'],
] as const;
const REASON = ['--reason <text>', 'why, for the audit log'] as const;

function remoteCommands(group: Command): void {
  const define = (
    usage: string,
    description: string,
    work: (tools: Tools, ask: Ask, options: RemoteOptions, args: string[]) => Promise<void>,
  ) =>
    remoteCommand(group, usage, description, async (ask, command) =>
      work(await import('../remote/worlds.js'), ask, command.opts(), command.args),
    ).addHelpText('after', `\n${CREDENTIALS_HELP}`);

  define('list', 'list the worlds of a running server', async (tools, ask, options) =>
    print(options, await tools.list(ask), tools.describeList),
  );
  define(
    'rename <world> <name>',
    'rename a world on a running server; <world> is its id or its name',
    async (tools, ask, options, [world = '', name = '']) =>
      print(options, await tools.rename(ask, world, name, options.reason), tools.describe),
  ).option(...REASON);
  for (const [verb, description] of STATUS_COMMANDS) {
    define(`${verb} <world>`, description, async (tools, ask, options, [world = '']) =>
      print(options, await tools.changeStatus(ask, verb, world, options.reason!), tools.describe),
    ).requiredOption(...REASON);
  }
}

export function world(program: Command): void {
  const group = program.command('world').description('add, list, rename, close and remove worlds');
  group
    .command('add')
    .description('add a world, beside a running server or without one')
    .argument('<name>', 'the name that players see')
    .option('--map <file>', 'a TMX, Tiled JSON or Moving AI map; by default one is generated')
    .option('--blocking-property <name>', 'the bool property that marks what blocks (default: collides and the like)')
    .addOption(
      new Option('--side <tiles>', 'the size of a generated map').default(1500).argParser(whole).conflicts('map'),
    )
    .option('--seed <seed>', 'decides a generated map, and where nodes and monsters lie', 'guildhall')
    .addOption(configOption())
    .addOption(dataOption())
    .option('--json', 'print {id, name, width, height, warnings}')
    .action(async (name: string, options: WorldOptions & { json?: boolean }) => {
      const added = await (await import('../maps/add-world.js')).addWorld(name, options);
      for (const warning of added.warnings) console.error(`Warning: ${warning}`);
      print(options, added, ({ id, width, height }) => `Added "${name}", ${width} × ${height}, as ${id}.`);
    });
  remoteCommands(group);
}
