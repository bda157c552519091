import type { Binding, Scope } from '#formula';
import { BATTLE_FACTS, CHANNEL_FACTS, HIT_FACTS, UNIT_FACTS, UNIT_FUNCTIONS } from '../formula-names.js';
import type { Known, ScopeName } from '../schema/known.js';

type Names = [string, Binding<never>][];

const numbers = (names: Iterable<string>): Names => Array.from(names, (name) => [name, { path: [] }]);
const flag = (name: string): Names[number] => [name, { type: 'boolean', path: [] }];
const choice = (name: string, values: string[]): Names[number] => [name, { type: 'string', values, path: [] }];
const scopeOf = (names: Names): Scope<never> => ({ names: new Map(names), random: () => 0 });

/** The names that each sort of formula may use. The sim binds the same names to a battle. */
export function formulaScopes(ids: Known['ids']): Record<ScopeName, Scope<never>> {
  const counts = [...ids('tags')].flatMap((tag) => [`allies.${tag}`, `enemies.${tag}`]);
  const members = [...Object.keys(UNIT_FACTS), ...counts, ...ids('pools'), ...ids('attributes')];
  const unit = (who: string): Names =>
    [`${who.toLowerCase()}_`, `${who.toLowerCase()}.`, `context.${who}.`].flatMap((prefix) => [
      ...Object.keys(UNIT_FUNCTIONS).map((name): Names[number] => [prefix + name, { call: () => 0 }]),
      ...numbers(members.map((member) => prefix + member)),
      ...Array.from(ids('tags'), (tag) => flag(`${prefix}has.${tag}`)),
    ]);
  const pair = [...unit('Self'), ...unit('Target')];
  const stage = [
    ...numbers([...ids('stages'), ...Object.keys(HIT_FACTS)]),
    ...pair,
    flag('explicit_damage'),
    choice('source_type', ['basic', 'skill']),
  ];
  return {
    battle: scopeOf([
      ...pair,
      ...unit('Other'),
      ...numbers(Object.keys(BATTLE_FACTS)),
      ...['is_ally', 'is_blessed', 'is_cursed'].map(flag),
    ]),
    stage: scopeOf(stage),
    channel: scopeOf([...stage, ...numbers(Object.keys(CHANNEL_FACTS)), choice('channel_type', [...ids('channels')])]),
  };
}
