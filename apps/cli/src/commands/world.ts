import { type Command, InvalidArgumentError, Option } from 'commander';
import { print } from '../output.js';
import { dataOption } from './start.js';

interface Options {
  data: string;
  map?: string;
  side: number;
  seed: string;
  json?: boolean;
}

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
    .option('--map <file>', 'a Tiled JSON or Moving AI map; by default one is generated')
    .addOption(
      new Option('--side <tiles>', 'the size of a generated map').default(1500).argParser(whole).conflicts('map'),
    )
    .option('--seed <seed>', 'decides a generated map, and where nodes and monsters lie', 'guildhall')
    .addOption(dataOption())
    .option('--json', 'print {id, name, width, height}')
    .action(async (name: string, options: Options) => {
      const [{ addWorld }, { withDatabase }, { readFile }] = await Promise.all([
        import('#world'),
        import('../serving/storage.js'),
        import('node:fs/promises'),
      ]);
      const { side, seed } = options;
      const file = options.map === undefined ? undefined : await readFile(options.map, 'utf8');
      const added = await withDatabase(options.data, (database) => addWorld(database, { name, side, seed, file }));
      print(options, added, ({ id, width, height }) => `Added "${name}", ${width} × ${height}, as ${id}.`);
    });
}
