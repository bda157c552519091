import type { Command } from 'commander';
import { configOption } from '../options.js';
import { print } from '../output.js';

export function sdk(program: Command): void {
  program
    .command('sdk')
    .description("write a client library with the types and calls of the game's plugins")
    .command('csharp')
    .description('write the C# SDK, as a package for Unity or a folder of sources for Godot')
    .addOption(configOption())
    .option('--out <dir>', 'a new or empty folder, or that of an earlier run', 'sdks/csharp')
    .option('--json', 'print {directory, files}')
    .action(async (options: { config?: string; out: string; json?: boolean }) => {
      const { game } = await (await import('../config/load.js')).loadProject(options.config);
      const files = (await import('../csharp/package.js')).writeCsharpPackage(game, options.out);
      print(
        options,
        { directory: options.out, files },
        () => `Wrote the C# SDK to ${options.out}, with ${game.operations.length} calls.`,
      );
    });
}
