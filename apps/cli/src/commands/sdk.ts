import type { Command } from 'commander';
import { configOption } from '../options.js';
import { print } from '../output.js';
import { sdkTypescript } from './sdk-typescript.js';

export function sdk(program: Command): void {
  const command = program.command('sdk').description("write a client's types and calls for the game's plugins");
  sdkTypescript(command);
  command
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
