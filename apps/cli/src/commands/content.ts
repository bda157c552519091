import type { Command } from 'commander';
import { type PackOptions, withConfig, withPack } from '../config/pack-options.js';
import { print } from '../output.js';

interface Options extends PackOptions {
  json?: boolean;
}

const scenarios = () => import('../design/scenarios.js');
const checks = () => import('../design/check.js');
const tools = () => import('../design/content.js');

function printVerdict(options: Options, { isSound, summary, ...result }: { isSound: boolean; summary: string }): void {
  if (!isSound) process.exitCode = 1;
  if (isSound || options.json) print(options, result, () => summary);
  else console.error(summary);
}

export function content(program: Command): void {
  const group = program.command('content').description('begin, check, test and look into content packs');

  withConfig(group.command('init'))
    .description('begin a pack as a copy of another, with editor completion')
    .argument('<dir>', 'a new or empty folder')
    .option('--content <dir>', "the pack to copy (default: the config's, or else the starter pack)")
    .option('--json', 'print {directory, hash}')
    .action(async (directory: string, options: Options) => {
      const result = await (await tools()).initPack(directory, options);
      print(
        options,
        result,
        () => `Wrote a pack to ${directory}. After editing it, run:\n  guildhall content check ${directory}`,
      );
    });

  withConfig(group.command('check'))
    .description('report every problem and warning of a pack; exits 1 if it has a problem')
    .argument('[dir]', "the pack (default: the config's, or else the starter pack)")
    .option('--content <dir>', 'the same as the argument')
    .option('--json', 'print {hash, problems, warnings}')
    .action(async (directory: string | undefined, options: Options) => {
      printVerdict(options, await (await checks()).checkPack(directory ?? options.content, options.format));
    });

  withConfig(group.command('test'))
    .description("fight a pack's scenarios; exits 1 unless all that they expect holds")
    .argument('[dir]', "the pack (default: the config's, or else the starter pack)")
    .option('--content <dir>', 'the same as the argument')
    .option('--only <text>', 'only scenarios with this in their name or file')
    .option('--json', 'print {hash, problems, warnings, scenarios}')
    .action(async (directory: string | undefined, options: Options & { only?: string }) => {
      printVerdict(
        options,
        await (await scenarios()).testPack(directory ?? options.content, options.only, options.format),
      );
    });

  withPack(group.command('list'))
    .description('list the entries of one kind')
    .argument('<kind>', 'a folder of a pack, such as relics or effects')
    .option('--json', 'print the entries in full, with their defaults')
    .action(async (kind: string, options: Options) => {
      const { listEntries, describeEntries } = await tools();
      print(options, await listEntries(kind, options), describeEntries);
    });

  withPack(group.command('export'))
    .description('write the entries of one kind as a CSV table, which a pack can read in their place')
    .argument('<kind>', 'a folder of a pack, such as relics or effects')
    .option('--out <file>', 'the table to write (default: standard output)')
    .option('--json', 'print {csv, entries, from}')
    .action(async (kind: string, options: Options & { out?: string }) => {
      await (await import('../design/export.js')).exportKind(kind, options);
    });

  group
    .command('import')
    .description('turn Charon game data into pack files, and list all that was left out')
    .argument('<file>', 'a project or a published file, as JSON')
    .requiredOption('--out <dir>', 'a pack or a new folder; only the files of an earlier import are replaced')
    .option('--mapping <file>', "what the project's own collections and fields are in a pack")
    .option('--json', 'print {files, imported, skipped, notes, formulas, unusedCollections}')
    .action(async (file: string, options: Options & { out: string; mapping?: string }) => {
      const { importCharon } = await import('#content');
      print(options, await importCharon(file, options.out, options.mapping), (await tools()).describeImport);
    });

  withConfig(group.command('schemas'))
    .description("write or refresh a pack's JSON Schemas and VS Code settings")
    .argument('<dir>', 'the pack')
    .option('--json', 'print the files written')
    .action(async (directory: string, options: Options) => {
      print(options, await (await tools()).refreshSchemas(directory, options.format), (files) => files.join('\n'));
    });
}
