import { type Command, InvalidArgumentError, Option } from 'commander';
import type { WorldOptions } from '../maps/add-world.js';
import { configOption, dataOption } from '../options.js';
import { print } from '../output.js';

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function world(program: Command): void {
  program
    .command('world')
    .description('manage the worlds')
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
}
