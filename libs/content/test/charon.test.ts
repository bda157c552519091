import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { buildPack, importCharon, readPack } from '#content';
import { compileRules, decodeLog, encodeLog, freezeInput, openLive, runBattle } from '#sim';

const home = mkdtempSync(join(tmpdir(), 'charon-'));
afterAll(() => rmSync(home, { recursive: true }));

const name = (path) =>
  path.split('.').reduce((expression, name) => ({ expressionType: 'MemberResolve', expression, name }), null);
const constant = (value, type = 'Int32') => ({ expressionType: 'Constant', type, value: String(value) });
const binary = (expressionType, left, right) => ({ expressionType, left, right });
const negate = (expression) => ({ expressionType: 'NegateChecked', expression });
const call = (path, args) => ({ expressionType: 'Invoke', expression: name(path), arguments: { ...args } });

const picks = (Name, numbers) => ({
  Name,
  Specification: Object.entries(numbers)
    .map((pick) => `pick.${pick.join('=')}`)
    .join('&'),
});
const MOMENTS = { None: 0, BeginningOfTurn: 1, EndOfTurn: 2, Reload: 5, AfterAttack: 8, EndOfBattle: 8, WasHit: 13 };
const Schema = [
  {
    Name: 'Ability',
    Properties: [picks('ActivationType', { Self: 0, Target: 1, Ground: 2, Triggered: 3 }), picks('Trigger', MOMENTS)],
  },
  {
    Name: 'Effect',
    Properties: [
      picks('Subject', { Self: 0, Target: 1, Impact: 2 }),
      picks('ApplicationTime', { Instant: 0, Delayed: 1, EveryDurationUnit: 2 }),
      picks('DurationUnit', MOMENTS),
      picks('ValueApplicationOperation', { Add: 0, Multiply: 1, Set: 2 }),
      picks('StatusEffect', { None: 0, Poisoned: 9, Stunned: 10 }),
    ],
  },
];
const on = (Subject, attribute, Value, more) => ({
  Subject,
  AffectedAttribute: { Id: attribute },
  Value,
  StatusEffect: 0,
  DurationUnit: null,
  ...more,
});
const aimed = (Id, ...Effects) => ({ Id, ActivationType: 1, Trigger: 0, UsesPerBattle: 0, Cost: [], Effects });
const Ability = [
  {
    ...aimed('RangedAttack', on(1, 'HP', negate(name('context.Self.RangedWeapon.Damage')))),
    Name: { 'en-US': 'Shoot', notes: null },
    Cost: [
      { Resource: { Id: 'ActionPoints' }, Quantity: 1 },
      { Resource: 'AmmoInMagazine', Quantity: '1' },
    ],
    Icon: 'gun.png',
  },
  {
    ...aimed(
      'Reload',
      on(0, 'AmmoInMagazine', name('context.Self.MagazineCapacity'), { ValueApplicationOperation: 2 }),
    ),
    ActivationType: 0,
  },
  {
    ...aimed('Grenade', on(2, 'HP', constant(-4))),
    ActivationType: 'Ground',
    UsesPerBattle: 1,
    ImpactZone: call('shape.Sphere', { min: constant(0), max: constant(1) }),
  },
  aimed('Venom', on(1, 'HP', constant(-3), { ApplicationTime: 2, Duration: 2, DurationUnit: 1, StatusEffect: 9 })),
  aimed(
    'Doom',
    on(1, 'HP', constant(0.5, 'Single'), {
      ApplicationTime: 1,
      Duration: 2,
      DurationUnit: 2,
      ValueApplicationOperation: 1,
    }),
  ),
  aimed('Jam', on(1, 'MagazineCapacity', constant(0), { Duration: 1, DurationUnit: 2, ValueApplicationOperation: 2 })),
  aimed(
    'Drain',
    on(0, 'HP', binary('Divide', negate(name('context.Target.HP')), constant(30)), {
      ValueReductionAttribute: { Id: 'Ward' },
    }),
  ),
  aimed('Stun', { Subject: 1, StatusEffect: 10, Duration: 1, DurationUnit: 2 }),
  { ...aimed('Thorns', on(1, 'HP', constant(-1))), ActivationType: 3, Trigger: 13 },
];
const GAME = {
  Schema,
  Ability,
  GameEntityAttribute: [
    { Id: 'HP', Name: 'Health' },
    { Id: 'Ward', Name: 'Ward' },
  ],
  Quest: [{ Id: 'First' }],
};

let count = 0;
async function imported(Collections, write = JSON.stringify, out = join(home, `pack-${++count}`)) {
  const file = join(home, 'game.gdjs');
  writeFileSync(file, write({ Collections }));
  return { out, report: await importCharon(file, out), ...(await readPack(out)) };
}
const { pack, hash, report } = await imported(GAME);

/** Unit 0 is about to play, and both have every ability but the thorns, which only unit 1 has. */
function duel() {
  const attributes = { max_health: 100, attack_range: 9, ranged_weapon_damage: 7, magazine_capacity: 2, ward: 0.5 };
  const ids = pack.abilities.map(({ id }) => id);
  const relic = (id, abilityIds) => ({ id, name: id, attributes, attack: { kind: 'none' }, abilityIds });
  const relics = [
    relic(
      'a',
      ids.filter((id) => id !== 'thorns'),
    ),
    relic('b', ids),
  ];
  const rules = compileRules(
    buildPack({ ...pack, relics, grids: [{ id: 'lane', name: 'Lane', rows: ['a..b'] }] }).pack,
  );
  const input = freezeInput(rules, { teams: relics.map(({ id }) => ({ units: [{ relicId: id }] })), gridId: 'lane' });
  return ['1', '2', '3', '4', '5', '6']
    .map((seed) => openLive(rules, input, seed))
    .find(({ activeSide }) => activeSide === 'a');
}

test.each([
  ['ranged-attack', [99, 1, 93, 2]],
  ['ranged-attack reload', [99, 2, 93, 2]],
  ['grenade', [100, 2, 96, 2]],
  ['venom - - - - - -', [99, 2, 94, 2]],
  ['doom - - -', [99, 2, 100, 2]],
  ['doom - - - -', [99, 2, 50, 2]],
  ['jam', [100, 2, 100, 0]],
  ['drain', [98.5, 2, 100, 2]],
])('after "%s", health and ammunition are %j', (moves, expected) => {
  const live = duel();
  for (const move of moves.split(' ')) {
    live.apply(live.activeSide, move === '-' ? { type: 'end_turn' } : { type: 'ability', unit: 0, abilityId: move });
  }
  expect(live.view('a').units.flatMap(({ health, pools }) => [health, pools.ammo_in_magazine.value])).toEqual(expected);
});

test('a stun takes a turn away', () => {
  const live = duel();
  live.apply('a', { type: 'ability', unit: 0, abilityId: 'stun' });
  live.apply('a', { type: 'end_turn' });
  expect(live.legalActions('b').map(({ type }) => type)).toEqual(['end_turn', 'surrender']);
});

test('under the AI, a soldier never shoots its own side, and a medic heals only the hurt', async () => {
  const medkit = aimed('Medkit', on(1, 'HP', constant(5)));
  const { pack } = await imported({ ...GAME, Ability: [Ability[0], Ability[1], medkit] });
  const attributes = { max_health: 12, attack_range: 1, ranged_weapon_damage: 4, magazine_capacity: 2 };
  const relic = (id, ...abilityIds) => ({ id, name: id, attributes, attack: { kind: 'none' }, abilityIds });
  const relics = [relic('soldier', 'reload', 'ranged-attack'), relic('medic', 'medkit'), relic('dummy')];
  const grids = [{ id: 'lane', name: 'Lane', rows: ['a.........b', 'a.........b'] }];
  const rules = compileRules(buildPack({ ...pack, relics, grids }).pack);
  const changes = (...units) => {
    const teams = [{ units }, { units: [{ relicId: 'dummy' }] }];
    const { log } = runBattle(rules, freezeInput(rules, { teams, gridId: 'lane' }), '1');
    return decodeLog(encodeLog(log))
      .events.filter(({ type, pool }) => type === 'change' && pool === 'health')
      .map(({ unit, amount }) => [unit, amount]);
  };
  expect(changes({ relicId: 'soldier' }, { relicId: 'dummy' })).toEqual([
    [2, -4],
    [2, -4],
    [2, -4],
  ]);
  expect(changes({ relicId: 'medic' }, { relicId: 'dummy', startingHealth: 1 / 6 })).toEqual([
    [1, 5],
    [1, 5],
  ]);
});

test.each([
  [binary('Subtract', constant(0), name('context.Self.Aim')), 0, 'enemies', 'negative'],
  [binary('Multiply', name('context.Self.Aim'), constant(-1)), 0, 'enemies', 'negative'],
  [negate(binary('Subtract', name('context.Self.Aim'), name('context.Target.Aim'))), 0, 'enemies', 'negative'],
  [negate(constant(-2)), 0, 'allies', 'positive'],
  [constant(2), 1, 'allies', 'positive'],
  [constant(0), 2, 'enemies', 'negative'],
])('change %# is aimed and signed by what it does', async (value, ValueApplicationOperation, side, polarity) => {
  const change = on(1, 'Aim', value, { Duration: 2, ValueApplicationOperation });
  const { pack } = await imported({ Schema, Ability: [aimed('Spell', change)] });
  expect([pack.abilities[0].target.side, pack.effects[0].polarity]).toEqual([side, polarity]);
});

test('what is not used is listed', () => {
  expect(report).toMatchObject({ skipped: [], unusedCollections: [{ name: 'Quest', documents: 1 }] });
  expect(report.notes).toContainEqual({
    collection: 'Ability',
    id: 'RangedAttack',
    note: 'These fields were not used: Ability.Icon.',
  });
  expect(pack.abilities.find(({ id }) => id === 'ranged-attack')).toMatchObject({ name: 'Shoot', kind: 'attack' });
});

test('a published file, with a BOM and CRLF, gives the same pack', async () => {
  const publish = (data) =>
    JSON.stringify(data, (_, value) => (value === null || value?.length === 0 ? undefined : value), 2);
  expect((await imported(GAME, (data) => `\uFEFF${publish(data).replaceAll('\n', '\r\n')}`)).hash).toBe(hash);
});

test.each([
  [8, 'AfterAttack and EndOfBattle share it'],
  [3, 'gives that number no name'],
  [0, 'names no Trigger'],
  ['Sunrise', 'has no counterpart'],
  [5, ['reload']],
  ['EndOfBattle', ['battle_end']],
  ['AfterAttack, Move', ['after_attack', 'move']],
])('the trigger %j gives %j', async (Trigger, expected) => {
  const { report, pack } = await imported({
    Schema,
    Ability: [{ ...Ability.at(-1), Trigger }],
    GameEntityAttribute: [{ Id: 'Aim' }],
  });
  if (Array.isArray(expected)) expect(pack.abilities.map(({ trigger }) => trigger)).toEqual(expected);
  else
    expect(report.skipped).toEqual([
      { collection: 'Ability', id: 'Thorns', reason: expect.stringContaining(expected) },
    ]);
});

test('every formula converts, or says why not', async () => {
  const hp = name('context.Source.HitPoints');
  const older = { expressionType: 'PropertyOrField', propertyOrFieldName: 'Aim', expression: name('context.Target') };
  const cases = [
    [binary('Divide', hp, constant(2)), 'trunc(self.health / 2)'],
    [binary('Divide', hp, constant(2, 'System.Double')), 'self.health / 2'],
    [binary('Divide', { expressionType: 'Convert', type: 'float', expression: hp }, constant(2)), 'self.health / 2'],
    [binary('Multiply', binary('AddChecked', older, constant(1)), constant(-2)), '(target.aim + 1) * (-2)'],
    [
      {
        expressionType: 'Condition',
        test: binary('LessThan', hp, older),
        ifTrue: call('Math.Max', [hp, older]),
        ifFalse: constant(0),
      },
      '(self.health < target.aim) ? max(self.health, target.aim) : 0',
    ],
    [name('context.Dungeon.Light'), /no "context.Dungeon.Light"/],
    [call('context.Target.Is', [name('Kind.Beast')]), /calls "context.Target.Is"/],
    [binary('LeftShift', hp, hp), /LeftShift/],
    [binary('Add', hp), /lacks a node/],
    [constant('x', 'String'), /not a number/],
  ];
  const { report } = await imported({
    GameEntityAttribute: [{ Id: 'Aim' }],
    Rule: cases.map(([Check], place) => ({ Id: `r${place}`, Check })),
  });
  expect(report.formulas).toEqual(
    cases.map(([, gives], place) => ({
      path: `Rule/r${place}/Check`,
      ...(typeof gives === 'string' ? { formula: gives } : { reason: expect.stringMatching(gives) }),
    })),
  );
});

test('an ability that would break the pack is skipped, and a second import replaces only the first', async () => {
  const { out } = await imported(GAME);
  writeFileSync(join(out, 'pack.yaml'), 'name: Mine\n');
  const odd = [
    { ...Ability[1], Cooldown: -5 },
    { ...Ability[1], Id: 'Перезарядка' },
    aimed('Mine'),
    null,
    Ability[2],
    Ability[2],
  ];
  const { report, pack } = await imported({ Schema, Ability: odd }, JSON.stringify, out);
  expect(report.skipped.map(({ id }) => id)).toEqual(['Перезарядка', 'Mine', 'Reload', 'Grenade']);
  expect([pack.abilities.length, pack.effects.length, readFileSync(join(out, 'pack.yaml'), 'utf8')]).toEqual([
    1,
    0,
    'name: Mine\n',
  ]);
});

test.each([
  ['{"Collections": {\n oops', /:2:2: This is not valid JSON/],
  ['', /not valid JSON/],
  ['[1]', /has no "Collections"/],
  ['['.repeat(100_000), /nest 200 deep/],
])('bad input %#: is refused', async (text, message) => {
  await expect(imported({}, () => text)).rejects.toThrow(message);
});

test("rounds become seconds by the pack's own setting", async () => {
  const game = { Schema, Ability: [{ ...Ability[1], Cooldown: 2 }] };
  const { out, pack } = await imported(game);
  writeFileSync(join(out, 'pack.yaml'), 'roundSeconds: 3\n');
  const again = await imported(game, JSON.stringify, out);
  expect([pack, again.pack].map(({ abilities }) => abilities[0].cooldown)).toEqual([2, 6]);
});
