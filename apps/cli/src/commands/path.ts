import type { Command } from 'commander';
import { print } from '../output.js';

export function path(program: Command): void {
  program
    .command('path')
    .description("solve a Moving AI scenario with the world's pathfinder")
    .argument('<map>', 'a Moving AI map')
    .requiredOption('--scen <file>', 'a Moving AI scenario for that map')
    .option('--json', 'print {lengths, prepareMicros, queryMicros}')
    .action(async (map: string, options: { scen: string; json?: boolean }) => {
      const { solveScenario } = await import('../maps/solve-scenario.js');
      const { result, summary } = solveScenario(map, options.scen);
      print(options, result, () => summary);
    });
}
