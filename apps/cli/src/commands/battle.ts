import { Option, type Command } from 'commander';
import { withPack } from '../config/pack-options.js';
import type { BattleOptions } from '../design/battle.js';
import { countUpTo } from '../options.js';
import { print } from '../output.js';

type Options = BattleOptions & { repeat?: number; json?: boolean };

const EXAMPLE = `
A battle file is YAML or JSON:
  teams:
    - units: [{ relicId: tower-shield, x: 2, y: 0 }, { relicId: yew-longbow }]
    - units: [{ relicId: night-dagger }, { relicId: rime-staff }]

It may name an encounter as team b. Without "teams", a new guild's lineup fights it:
  encounterId: pike-wall`;

export function battle(program: Command): void {
  withPack(program.command('battle'))
    .description('fight a battle with no server')
    .argument('[file]', 'the two teams, or an encounter')
    .option('--scenario <name>', "fight one of the pack's scenarios, in place of a file")
    .option('--seed <seed>', "any text (default: 1, or the scenario's)")
    .option('--repeat <n>', 'fight with n seeds, and count the wins', countUpTo(999_999_999))
    .addOption(new Option('--log <file>', 'write the event log as JSON').conflicts('repeat'))
    .addOption(
      new Option('--html [file]', 'write the replay as one page that needs no server')
        .preset('battle.html')
        .conflicts('repeat'),
    )
    .addOption(
      new Option(
        '--explain',
        "tell the battle, each unit's attributes by source, and why an ability was never cast",
      ).conflicts('repeat'),
    )
    .option('--json', 'print {winner, ticks, hash, report}, or with --repeat {wins, unitTicks, cpuMicros}')
    .addHelpText('after', EXAMPLE)
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if ((file === undefined) === (options.scenario === undefined))
        command.error('error: give either a file or --scenario');
      const tools = await import('../design/battle.js');
      const loaded = await tools.loadBattle(file, options);
      if (options.repeat) print(options, tools.fightMany(loaded, options.repeat), tools.describeSeries);
      else print(options, tools.fightOnce(loaded, options), tools.describeBattle);
      if (options.html !== undefined) console.error(`Wrote the replay to ${options.html}.`);
    });
}
