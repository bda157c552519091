import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { buildPack } from '../../src/overlays/build.js';
import { reviewDesign } from '../../src/lint/design/review.js';

const yaml = (fields) => parse(`{ ${fields} }`);
export const entry = (id, fields = '') => ({ id, name: id, ...yaml(fields) });

/** A sound pack in which a relic has an ability and a passive, and the ability applies an effect. */
export function packWith({ relic = '', ability = '', effect = '', passive = '', settings = '', ...kinds }) {
  const pack = {
    settings: yaml(settings),
    stages: [{ id: 'damage', type: 'value', formula: 'explicit_damage ? input_damage : self.attack_damage' }],
    pipelines: ['melee', 'ranged', 'spell', 'dot'].map((id) => ({ id, stages: ['damage'] })),
    relics: [
      { ...entry('hero', 'abilityIds: [skill], passiveIds: [talent]'), ...yaml(relic) },
      entry('caster', 'tags: [mage], abilityIds: [hex]'),
    ],
    abilities: [
      { ...entry('skill', 'cooldown: 3, actions: [{ type: damage, amount: 10 }]'), ...yaml(ability) },
      entry('hex', 'cooldown: 3, actions: [{ type: apply_effect, effectId: curse }]'),
    ],
    effects: [
      { ...entry('curse', 'polarity: negative, duration: 3, tags: [cursed]'), ...yaml(effect) },
      { ...entry('talent', 'polarity: positive, tags: [gifted]'), ...yaml(passive) },
    ],
  };
  for (const [kind, entries] of Object.entries(kinds)) pack[kind] = [...(pack[kind] ?? []), ...entries];
  return pack;
}

export function findingsOf(parts) {
  const { problems, warnings } = buildPack(packWith(parts), reviewDesign);
  const told = (severity) => (it) => `${severity} ${[it.id ?? it.kind, ...it.path].join('.')}: ${it.message}`;
  return [...problems.map(told('problem')), ...warnings.map(told('warning'))];
}

/** Each mistake gives exactly one finding, which begins with its severity and its place. */
export const mistakes = (rows) =>
  test.each(rows)('%s', (finding, parts) => {
    const [place, words = ''] = finding.split(' … ');
    const findings = findingsOf(parts);
    expect(findings).toEqual([expect.stringContaining(words)]);
    expect(findings[0].split(': ')[0]).toBe(place);
  });

/** What looks like a mistake, but is none. */
export const sound = (rows) => test.each(rows)('sound: %s', (_, parts) => expect(findingsOf(parts)).toEqual([]));

export const action = (fields, more = '') => ({ ability: `actions: [{ ${fields} }], ${more}` });
export const component = (fields, more = '') => ({ effect: `components: [{ ${fields} }], ${more}` });
export const passive = (fields) => ({ passive: `components: [{ ${fields} }]` });
export const modifier = (fields) => component(`type: modify, modifiers: { ${fields} }`);
