import type { Command } from 'commander';
import { print } from '../output.js';

/** As a shell needs it. */
const quoted = (path: string) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`);

export function newProject(program: Command): void {
  program
    .command('new')
    .description("begin a game's own repository, with a pack, a config and an example plugin")
    .argument('<dir>', 'a new or empty folder')
    .option(
      '--guildhall <source>',
      'a version, a git URL, a tarball or a built checkout to depend on (default: a copy of this Guildhall)',
    )
    .option('--client', 'also copy the browser game of /play, as the start of your own client')
    .option('--json', 'print {directory, name, guildhall}')
    .action(async (directory: string, options: { guildhall?: string; client?: boolean; json?: boolean }) => {
      const { createProject } = await import('../project/create.js');
      const more = options.client
        ? '\nand, in a second terminal, for your own copy of the client:\n  npm run client'
        : '';
      print(
        options,
        await createProject(directory, options.guildhall, options.client),
        () =>
          `Wrote a game to ${directory}. To play it:\n  cd ${quoted(directory)}\n  npm install\n  npm run dev${more}`,
      );
    });
}
