import type { Command } from 'commander';
import { withPack } from '../config/pack-options.js';
import { print } from '../output.js';
import type { ReactOptions } from '../design/react.js';

const EXAMPLES = `
Magic is blessed or cursed. The surface "none" is bare floor, and the element "time" lets a surface run out.

Examples:
  guildhall react --surface oil --element fire
  guildhall react --surface fire:cursed --element water:blessed`;

export function react(program: Command): void {
  withPack(program.command('react'))
    .description('explain what an element does to a surface')
    .requiredOption('--surface <id[:magic]>', 'what is in the cell')
    .requiredOption('--element <id[:magic]>', 'what lands on it')
    .option('--json', 'print {surface, cloud, explosion}')
    .addHelpText('after', EXAMPLES)
    .action(async (options: ReactOptions & { json?: boolean }) => {
      const { explain } = await import('../design/react.js');
      const { summary, ...result } = await explain(options);
      print(options, result, () => summary);
    });
}
