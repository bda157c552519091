import { expect, test } from 'vitest';
import { buildPack, CORE_ATTRIBUTES, hashPack } from '#content';

const named = (id, fields = {}) => ({ id, name: id, ...fields });
const value = (id, formula = 1, more = {}) => ({ id, type: 'value', formula, ...more });
const pipeline = (...stages) => [{ id: 'melee', stages }];
const heal = { type: 'heal', amount: 1 };
const casting = (...actions) => ({ abilities: [named('cast', { actions })] });
const exploding = (...actions) => ({ settings: { explosion: { actions } } });
const applies = (id, effectId) =>
  named(id, { components: [{ type: 'on_apply', actions: [{ type: 'apply_effect', effectId }] }] });
const shield = { type: 'shield', amount: 1 };
const led = (fields) => ({ guildmasters: [named('coach', fields)], vessels: [named('pilot')] });

test.each([
  [{ perks: [named('twin'), named('twin')] }, 'id', /"twin" is defined twice/],
  [
    { effects: [named('burning')], perks: [named('hot', { passiveIds: ['burnign'] })] },
    'passiveIds.0',
    /Did you mean "burning"/,
  ],
  [{ perks: [named('big', { modifiers: { max_helth: 1 } })] }, 'modifiers.max_helth', /Did you mean "max_health"/],
  [casting({ ...heal, amount: 'self.abilty_power' }), 'actions.0.amount', /self.ability_power/],
  [casting({ ...heal, to: { hasTags: ['marked'] } }), 'actions.0.to.hasTags.0', /no tag "marked"/],
  [casting({ ...heal, to: 'impact' }), 'actions.0.to', /needs a "zone"/],
  [casting({ type: 'damage', amount: 1 }), 'actions.0', /needs the pipeline "spell"/],
  [casting('hna-damage{a=1;pp=false;x=2}'), 'actions.0', /no parameter "x"/],
  [casting('hna-damage{a=1;pp=false;dt=frost}'), 'actions.0.damageType', /no damage type "frost"/],
  [exploding({ type: 'damage', amount: 1 }), 'explosion.actions.0', /needs the pipeline "spell"/],
  [exploding({ ...heal, to: 'impact' }), 'explosion.actions.0.to', /needs a "zone"/],
  [
    { ...exploding({ type: 'spawn', relicId: 'imp' }), relics: [named('imp', { attack: { kind: 'none' } })] },
    'explosion.actions.0.relicId',
    /needs an "object" field/,
  ],
  [{ attributes: [{ id: 'max_health', min: 0 }] }, 'min', /must be above 0/],
  [{ relics: [named('club')] }, 'attack', /needs the pipeline "melee"/],
  [{ effects: [applies('ping', 'pong'), applies('pong', 'ping')] }, 'components', /ping → pong → ping/],
  [{ effects: [named('wall', { components: [shield, shield] })] }, 'components.1', /one shield/],
  [{ stages: [value('a', 1, { depends_on: ['b'] }), value('b', 1, { depends_on: ['a'] })] }, 'depends_on', /a → b → a/],
  [
    { stages: [value('a', 1, { depends_on: ['b'] }), value('b')], pipelines: pipeline('a', 'b') },
    'stages.0',
    /must come before/,
  ],
  [
    { stages: [value('a', 'b + 1'), value('b')], pipelines: pipeline('a', 'b') },
    'stages.0',
    /reads "b" before it has run/,
  ],
  [{ stages: [value('a')], pipelines: pipeline('a', 'a') }, 'stages.1', /listed twice/],
  [{ stages: [value('a', 'channel_value')] }, 'formula', /channel_value/],
  [{ attributes: [{ id: 'attack_speed', max: 0.01 }] }, '', /min \(0.05\) is greater/],
  [{ attributes: [{ id: 'heat', channel: 'fire' }] }, 'channel', /go together/],
  [{ abilities: [named('cast', { trigger: 'death', actions: [heal] })] }, 'trigger', /go together/],
  [
    led({ startingSet: { vessels: [{ vesselId: 'pilot', x: 1, y: 0 }] } }),
    'startingSet.vessels.0',
    /needs a "relicId"/,
  ],
  [
    {
      ...led({ spells: [{ abilityId: 'cast' }] }),
      abilities: [named('cast', { activation: 'triggered', trigger: 'death', actions: [heal] })],
    },
    'spells.0.abilityId',
    /is triggered/,
  ],
])('fault %#: one problem, at its path', (raw, path, message) => {
  const { pack, problems } = buildPack(raw);
  expect(pack).toBeUndefined();
  expect(problems.map((problem) => [problem.path.join('.'), problem.message])).toEqual([
    [path, expect.stringMatching(message)],
  ]);
});

test('an empty pack has the 30 core attributes, and a pack can redefine part of one', () => {
  expect(buildPack({}).pack.attributes).toHaveLength(30);
  const { attributes } = buildPack({ attributes: [{ id: 'max_health', default: 5 }] }).pack;
  expect(attributes).toContainEqual({ ...CORE_ATTRIBUTES.max_health, id: 'max_health', default: 5 });
});

test('the hash follows values, and not their order', () => {
  const hashOf = (...perks) => hashPack(buildPack({ perks }).pack);
  const hash = hashOf(named('a', { modifiers: { size: 1, lifesteal: 2 } }), named('b'));
  expect(hashOf(named('b'), named('a', { modifiers: { lifesteal: { flat: 2 }, size: 1 } }))).toBe(hash);
  expect(hashOf(named('a', { modifiers: { size: 1, lifesteal: 3 } }), named('b'))).not.toBe(hash);
});

test('a long cycle is named by its first few ids', () => {
  const effects = Array.from({ length: 50 }, (_, n) => applies(`e${n}`, `e${(n + 1) % 50}`));
  expect(buildPack({ effects }).problems).toMatchObject([
    { message: expect.stringMatching(/cycle: e0 → e1 → .* → e9 → … → e0\.$/) },
  ]);
});

test('only the first hundred problems get a suggestion', () => {
  const effects = Array.from({ length: 80 }, (_, n) => ({ id: `effect-${n}`, name: 'E', duration: 'self.helth' }));
  const perks = effects.map((_, n) => ({ id: `perk-${n}`, name: 'P', passiveIds: [`efect-${n}`] }));
  const { problems } = buildPack({ effects, perks });
  expect([problems.length, problems.filter(({ message }) => message.includes('Did you mean')).length]).toEqual([
    160, 100,
  ]);
});

test.each([
  [{ rows: ['a.b', '..'] }, 'This row has 2 cells, and the first has 3.'],
  [{ rows: ['a?b'] }, 'The mark "?" is not in the "legend".'],
  [{ rows: ['a..'] }, 'No cell is marked "b" for team b.'],
  [{ rows: ['aob'], legend: { o: { objectId: 'stick' } } }, 'The relic "stick" needs an "object" field to be placed.'],
])('the grid %j is refused', (grid, message) => {
  const relics = [{ id: 'stick', name: 'Stick', attack: { kind: 'none' } }];
  expect(buildPack({ relics, grids: [{ id: 'map', name: 'Map', ...grid }] }).problems).toMatchObject([{ message }]);
});
