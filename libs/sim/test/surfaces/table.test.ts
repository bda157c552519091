import { describe, expect, test } from 'vitest';
import { compileRules, explainReaction } from '#sim';
import { starter } from '../support/arena.js';
import { tactics } from '../support/board.js';

const ELEMENTS = ['fire', 'water', 'ice', 'poison', 'oil', 'electricity', 'bless', 'curse'];
/** A row for each surface, and a column for each element. `+` joins a cloud, and `!` is an explosion. */
const TABLE = {
  none: 'fire water none poison oil none none none',
  fire: 'fire none+steam none+steam none! fire fire fire:blessed fire:cursed',
  water: 'none+steam water ice water water water water:blessed water:cursed',
  ice: 'water ice ice ice ice ice ice:blessed ice:cursed',
  poison: 'none! poison poison poison poison poison poison:blessed poison:cursed',
  oil: 'fire oil oil oil oil oil oil:blessed oil:cursed',
  steam: 'fire+steam water+steam none+steam poison+steam oil+steam none+steam none+steam:blessed none+steam:cursed',
  smoke: 'fire+smoke water+smoke none+smoke poison+smoke oil+smoke none+smoke none+smoke:blessed none+smoke:cursed',
};
const PAIRS = Object.entries(TABLE).flatMap(([surface, row]) =>
  row.split(' ').map((gives, column) => [surface, ELEMENTS[column], gives]),
);
const ENCHANTED = [
  ['none', 'oil:cursed', 'oil:cursed'],
  ['fire:cursed', 'water', 'fire:cursed'],
  ['fire', 'ice:blessed', 'fire'],
  ['fire:cursed', 'water:cursed', 'none+steam:cursed'],
  ['fire:blessed', 'ice:blessed', 'none+steam:blessed'],
  ['fire:cursed', 'water:blessed', 'none+steam'],
  ['fire:cursed', 'bless', 'fire'],
  ['water:blessed', 'curse', 'water'],
  ['water:blessed', 'bless', 'water:blessed'],
  ['oil:cursed', 'curse', 'oil:cursed'],
  ['fire', 'none', 'none+smoke'],
  ['fire:blessed', 'none', 'none+smoke:blessed'],
  ['steam', 'none', 'none'],
  ['oil', 'none', 'oil'],
];

const read = (text) =>
  text === 'none' ? undefined : { id: text.split(':')[0], magic: text.split(':')[1] ?? 'neutral' };
const write = (patch) => (patch ? `${patch.id}:${patch.magic}`.replace(':neutral', '') : 'none');

describe.each([starter, tactics])('in the $settings.name pack', (pack) => {
  const rules = compileRules(pack);

  test('the table covers the pack', () => {
    expect(pack.elements.map(({ id }) => id)).toEqual(ELEMENTS.toSorted());
    expect(['none', ...pack.surfaces.map(({ id }) => id)].sort()).toEqual(Object.keys(TABLE).sort());
  });

  test.each([...PAIRS, ...ENCHANTED])('%s and %s give %s', (before, element, gives) => {
    const { surface, cloud, explosion } = explainReaction(rules, read(before), read(element));
    expect(write(surface) + (cloud ? `+${write(cloud)}` : '') + (explosion ? '!' : '')).toBe(gives);
  });
});
