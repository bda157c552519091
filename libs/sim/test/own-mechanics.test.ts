import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { referencePage, withMechanics } from '#content';
import { compileRules, defineAction, defineComponent, freezeInput, runBattle } from '#sim';
import { apply, CLOCKS, fought, once } from './support/arena.js';
import { readPack } from '../../../test/support/packs.js';

const drain = defineAction({
  type: 'drain',
  version: 3,
  description: 'Moves health from the target to self.',
  schema: ({ formula }) => ({ share: formula.default(0.1) }),
  compile({ share }, engine) {
    const [shareOf, deal] = [engine.formula(share), engine.damage({})];
    return (context) => {
      const amount = context.target.health * shareOf(context);
      deal(context, amount);
      engine.heal(context.between(context.self, context.self), amount);
    };
  },
});

const repeat = defineAction({
  type: 'repeat',
  version: 1,
  description: 'Runs actions several times.',
  schema: ({ z, actions }) => ({ times: z.int(), steps: actions }),
  compile({ times, steps }, engine) {
    const script = engine.actions(steps);
    return (context) => Array.from({ length: times }, () => script(context.between(context.self, context.target)));
  },
});

const doom = defineComponent({
  type: 'doom',
  version: 2,
  description: 'Kills a weak bearer as it runs out.',
  schema: ({ formula }) => ({ below: formula }),
  compile(settings, effect, engine) {
    const below = effect.value(settings.below);
    effect.onEnd((context, active) => context.target.health < below.total(active) && engine.kill(context));
  },
});

const mechanics = [drain, repeat, doom];
const root = await mkdtemp(join(tmpdir(), 'mechanics-'));
afterAll(() => rm(root, { recursive: true }));

async function packWith(action, file = 'a.yaml') {
  const directory = await mkdtemp(join(root, 'pack-'));
  const ability = file.endsWith('csv')
    ? action
    : `id: sip\nname: Sip\nrange: 20\ncooldown: 1\nactions:\n  - ${action}\n`;
  const relic = 'id: imp\nname: Imp\nattack: { kind: none }\nabilityIds: [sip]\n';
  for (const [path, text] of [
    [`abilities/${file}`, ability],
    ['relics/a.yaml', relic],
  ]) {
    await mkdir(join(directory, path, '..'), { recursive: true });
    await writeFile(join(directory, path), text);
  }
  return directory;
}

const problemsOf = async (action, given) =>
  readPack(await packWith(action), { mechanics: given }).then(
    () => [],
    ({ problems }) => problems.map(({ line, message }) => `${line}: ${message}`),
  );

test.each(CLOCKS)("a game's own action and component fight in %s", (clock) => {
  const { winner, report } = fought(clock, 5, {
    mechanics,
    effects: [{ id: 'doomed', duration: 1, components: [{ type: 'doom', below: 450 }] }],
    abilities: [
      once('sip', [{ type: 'repeat', times: 2, steps: [{ type: 'drain' }, apply('doomed', { stacks: 2 })] }]),
    ],
    a: [{ abilityIds: ['sip'], spec: { startingHealth: 0.5 } }],
  });
  expect([winner, report[0]]).toMatchObject(['a', { healingDone: 200, damageDealt: { physical: 200, direct: 800 } }]);
});

test('a pack is checked against them, with file and line', async () => {
  expect(await problemsOf('{ type: drain, share: 0.2 }', mechanics)).toEqual([]);
  expect(await problemsOf('{ type: drain }', [])).toEqual([
    expect.stringMatching(/^6: There is no action "drain"\. .*add the plugin that defines it/),
  ]);
  expect(await problemsOf('{ type: drian }', mechanics)).toEqual([
    '6: There is no action "drian". Did you mean "drain"?',
  ]);
  expect(await problemsOf('{ type: doom }', mechanics)).toEqual([expect.stringContaining('"doom" is not an action.')]);
  expect(await problemsOf('{ type: drain, shar: 1 }', mechanics)).toEqual([
    expect.stringContaining('Did you mean "share"?'),
  ]);
  expect(
    await problemsOf('{ type: repeat, times: 1, steps: [{ type: drain, share: self.helth }] }', mechanics),
  ).toEqual([expect.stringContaining('Did you mean "self.health"?')]);
});

test('a table and the reference know their fields', async () => {
  const directory = await packWith(
    'id,name,cooldown,actions.0.type,actions.0.times,actions.0.steps.0.type\nsip,Sip,1,repeat,2,drain\n',
    'a.csv',
  );
  expect((await readPack(directory, { mechanics })).pack.abilities[0].actions[0].times).toBe(2);
  expect(withMechanics(mechanics, referencePage)).toContain('Moves health from the target to self.');
  expect(referencePage()).not.toContain('Moves health from the target to self.');
});

test('rules tell which of them a release uses, and a battle that lacks one says so', async () => {
  const { pack } = await readPack(await packWith('{ type: repeat, times: 1, steps: [{ type: drain }] }'), {
    mechanics,
  });
  expect(compileRules(pack, mechanics).mechanics).toMatchObject({ used: { drain: 3, repeat: 1 }, missing: [] });
  expect(Object.keys(compileRules(pack, mechanics).mechanics.used)).not.toContain('doom');
  const rules = compileRules(pack, [drain]);
  const team = { units: [{ relicId: 'imp' }] };
  expect(rules.mechanics.missing).toEqual(['repeat']);
  expect(() => runBattle(rules, freezeInput(rules, { teams: [team, team] }), '')).toThrow(
    '"sip" needs the action "repeat".',
  );
});

test('a name is taken once, and a definition is checked', async () => {
  const directory = await packWith('{ type: kill }');
  const { pack } = await readPack(directory);
  await expect(readPack(directory, { mechanics: [drain, { ...doom, type: 'drain' }] })).rejects.toThrow(
    'another added action',
  );
  expect(() => compileRules(pack, [{ ...drain, type: 'heal' }])).toThrow("the name of Guildhall's own action");
  expect(() => withMechanics([{ ...drain, schema: ({ z }) => ({ to: z.int() }) }], () => {})).toThrow('field "to"');
  expect(() => defineAction({ ...drain, version: 0 })).toThrow('a whole number from 1');
});
