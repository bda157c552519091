import type { Command } from 'commander';
import { print } from '../output.js';

interface Options {
  var?: string[];
  seed?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  guildhall formula "100 / (100 + armor)" --var armor=25
  guildhall formula "-context.Self.Damage * 2" --var context.Self.Damage=7
  guildhall formula 'kind == "fire" ? random(1, 2) : 1' --var kind=fire --seed 1`;

export function formula(program: Command): void {
  // A formula may begin with a minus, which must not read as an option of this command or of the program.
  program
    .enablePositionalOptions()
    .command('formula')
    .description('evaluate a formula')
    .argument('<text>', 'the formula, in quotes')
    .option(
      '--var <name=value>',
      'give a name a number, true, false or a word; repeatable',
      (pair, pairs?: string[]) => [...(pairs ?? []), pair],
    )
    .option('--seed <seed>', 'make random() repeatable')
    .option('--json', 'print {value}')
    .allowUnknownOption()
    .addHelpText('after', EXAMPLES)
    .action(async (text: string, options: Options, command: Command) => {
      if (/^--[a-z][\w-]*$/.test(text)) command.error(`error: unknown option '${text}'`);
      const { evaluateFormula } = await import('../design/formula.js');
      print(options, { value: evaluateFormula(text, options.var ?? [], options.seed) }, ({ value }) => String(value));
    });
}
