import { Option, type Command } from 'commander';
import { withPack } from '../config/pack-options.js';
import { commaList } from '../options.js';
import type { PlayOptions } from '../play/setup.js';

const EXAMPLES = `
Type "help" for the commands. They can also be piped in, one a line.

Examples:
  guildhall play
  guildhall play depot-raid --content content/tactics --relics psi-amp,field-kit`;

export function play(program: Command): void {
  withPack(program.command('play'))
    .description('play a tactics battle in the terminal, with no server')
    .argument('[encounter]', "whom to fight (default: the pack's cheapest tactics encounter)")
    .option('--relics <ids>', "your units, with commas between (default: a new guild's lineup)", commaList)
    .addOption(new Option('--battle <file>', 'both teams, from a battle file').conflicts('relics'))
    .option('--both', 'command both sides')
    .option('--seed <seed>', 'any text', '1')
    .option('--json', 'print only {view, events, refusals}, at the end')
    .addHelpText('after', EXAMPLES)
    .action(async (encounter: string | undefined, options: PlayOptions) => {
      await (await import('../play/session.js')).play({ ...options, encounter });
    });
}
