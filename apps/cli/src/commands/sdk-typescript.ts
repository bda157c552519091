import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import { configOption } from '../options.js';
import { print } from '../output.js';

const PACKAGES = ['@guildhall/client', 'guildhall/client'];

export function sdkTypescript(sdk: Command): void {
  sdk
    .command('typescript')
    .description("write a contract without zod, which gives the TypeScript client the game's own operations")
    .addOption(configOption())
    .option('--out <file>', 'a new file, or that of an earlier run', 'sdks/game.ts')
    .addOption(
      new Option('--from <package>', 'where the file imports types from').choices(PACKAGES).default(PACKAGES[0]),
    )
    .option('--json', 'print {file, operations}')
    .action(async (options: { config?: string; out: string; from: string; json?: boolean }) => {
      const { out } = options;
      const { GENERATED_NOTE, printContract } = await import('#client/codegen');
      if (!/\.m?ts$/.test(out) || /\.d\.m?ts$/.test(out))
        throw new Error(`--out must name a file such as game.ts, unlike ${out}.`);
      if (existsSync(out) && !(statSync(out).isFile() && readFileSync(out, 'utf8').includes(GENERATED_NOTE)))
        throw new Error(`${out} was not written by this command, so it is left as it is. Name another file.`);
      const { game } = await (await import('../config/load.js')).loadProject(options.config);
      const text = printContract(game, options.from);
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, text);
      const result = { file: out, operations: game.operations.length };
      print(options, result, () => `Wrote ${out}, with the types of ${result.operations} calls.`);
    });
}
