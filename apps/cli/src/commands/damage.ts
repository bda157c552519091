import type { Command } from 'commander';
import { withPack } from '../config/pack-options.js';
import type { DamageOptions } from '../design/damage.js';
import { print } from '../output.js';

const EXAMPLES = `
Examples:
  guildhall damage --pipeline melee --attacker '{"attack_damage":100}' --target '{"physical_armor":25}'
  guildhall damage --pipeline spell --amount 120 --type magic --target '{"magic_armor":50}'`;

export function damage(program: Command): void {
  withPack(program.command('damage'))
    .description('explain one hit, stage by stage')
    .requiredOption('--pipeline <id>', 'the pipeline, such as melee')
    .option('--attacker <json>', "the attacker's attributes, by id", '{}')
    .option('--target <json>', "the target's attributes, by id", '{}')
    .option('--amount <number>', 'explicit damage, as an ability deals')
    .option('--type <id>', 'the damage type of explicit damage')
    .option('--seed <seed>', 'any text; decides the random stages', '1')
    .option('--json', 'print {outcome, total, channels, stages}')
    .addHelpText('after', EXAMPLES)
    .action(async (options: DamageOptions & { json?: boolean }) => {
      const { explainDamage, describeDamage } = await import('../design/damage.js');
      print(options, await explainDamage(options), describeDamage);
    });
}
