import { type Command, Option } from 'commander';
import { withPack } from '../config/pack-options.js';
import type { BalanceOptions } from '../design/balance.js';
import { commaList, countUpTo } from '../options.js';
import { print } from '../output.js';

export function balance(program: Command): void {
  withPack(program.command('balance'))
    .description('sweep the match-ups of a pack on all cores, and write an HTML report')
    .option('--rounds <n>', 'line-ups for each pair of relics; each is fought twice', countUpTo(10_000), 25)
    .option('--team-size <n>', "units on each side (default: the pack's lineupSize)", countUpTo(50))
    .addOption(
      new Option('--clock <name>', 'how the battles are fought').choices(['realtime', 'tactics']).default('realtime'),
    )
    .option('--relics <a,b>', 'compare only these; team-mates are still drawn from all', commaList)
    .option('--seed <text>', 'draws the teams and formations', 'balance')
    .option('--out <file>', 'where to write the report', 'balance.html')
    .option('--json', 'print the report')
    .action(async (options: BalanceOptions & { json?: boolean }) => {
      const { runBalance, describeBalance } = await import('../design/balance.js');
      print(options, await runBalance(options), (report) => `${describeBalance(report)}\nWrote ${options.out}`);
    });
}
