import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { freezeInput, runBattle } from '#sim';
import { compilePack, refight, refightReport } from '../src/index.js';
import { readPack } from '../../../test/support/packs.js';

const { pack } = await readPack(STARTER_PACK);
const yard = pack.encounters.find(({ id }) => id === 'training-yard');
const withYard = (changes) => ({
  ...pack,
  encounters: pack.encounters.map((one) => (one === yard ? { ...yard, ...changes } : one)),
});
const own = (perkIds = []) => ({ units: ['iron-pike', 'barn-door'].map((relicId) => ({ relicId, perkIds })) });

/** What a guild's battle against the yard would be under a pack. */
function begun(under, team) {
  const { rules } = compilePack(under);
  const { team: enemies, gridId } = under.encounters.find(({ id }) => id === yard.id);
  const input = freezeInput(rules, { teams: [team, enemies], gridId });
  return { input: JSON.stringify(input), ticks: runBattle(rules, input, 's').ticks };
}

const refought = (before, after, team, more = {}) =>
  refight(compilePack(before), compilePack(after), [
    { id: 'one', seed: 's', encounterId: yard.id, input: begun(before, team).input, ...more },
  ]);

const [grid, otherGrid] = pack.grids.map(({ id }) => id);
test.each([
  [undefined, grid],
  [grid, otherGrid],
  [grid, undefined],
])('an encounter that moves from the grid %s to %s is fought as it would be live', (from, to) => {
  const [before, after] = [withYard({ gridId: from }), withYard({ gridId: to })];
  const { ticksBefore, ticksAfter } = refought(before, after, own());
  expect([ticksBefore, ticksAfter]).toEqual([begun(before, own()).ticks, begun(after, own()).ticks]);
  expect(ticksAfter).not.toBe(ticksBefore);
});

test("a relic's level gives the perk that each release has for it, or its highest", () => {
  const steps = pack.settings.relicUpgrades;
  const giant = { ...pack.perks[0], id: 'giant', modifiers: { attack_damage: { flat: 5000 } } };
  const withSteps = (...relicUpgrades) => ({
    ...pack,
    perks: [...pack.perks, giant],
    settings: { ...pack.settings, relicUpgrades },
  });
  const step = { ...steps[0], perkId: 'giant' };
  for (const [after, perkIds] of [
    [withSteps(steps[0], step, steps[2]), ['giant']],
    [withSteps(step), ['giant']],
    [withSteps(step, steps[0]), [steps[0].perkId]],
    [withSteps(), []],
  ])
    expect(refought(pack, after, own([steps[1].perkId])).ticksAfter).toBe(begun(after, own(perkIds)).ticks);
});

test.each([
  ['named', yard.id],
  ['only fielded, as by a raid', null],
])('where an encounter is %s, its new enemies are reported and not its old ones', (_, encounterId) => {
  const { id: newcomer } = pack.relics.find(
    ({ id, object }) => !object && ![...yard.team.units, ...own().units].some(({ relicId }) => relicId === id),
  );
  const after = withYard({ team: { units: [{ relicId: newcomer }] } });
  const part = refought(pack, after, own(), { encounterId });
  const { relics, newRelics } = refightReport(after, [part]);
  expect(part.ticksAfter).toBe(begun(after, own()).ticks);
  expect(['iron-pike', 'barn-door']).toEqual(expect.arrayContaining(relics.map(({ id }) => id)));
  expect(newRelics.map(({ id }) => id)).toContain(newcomer);
});

test.each([
  [
    'made stronger',
    { units: yard.team.units.map((unit) => ({ ...unit, modifiers: { attack_damage: { flat: 90 } } })) },
  ],
  ['given a wave', { waves: [{ units: yard.team.units, time: 1 }] }],
  ['put on a grid', {}, { gridId: grid }],
  ['fought in turns', {}, { clock: 'tactics' }],
])("a release without a change flips nothing where a plugin has an encounter's team %s", (_, changes, ground = {}) => {
  const { rules } = compilePack(pack);
  const input = freezeInput(rules, { teams: [own(), { ...yard.team, ...changes }], ...ground });
  const { winner, ticks } = runBattle(rules, input, 's');
  const battle = { encounterId: null, input: JSON.stringify(input), known: { winner, ticks } };
  expect(refought(pack, pack, own(), battle)).toMatchObject({ battles: 1, flipped: 0, ticksAfter: ticks });
});

test('the battles of a removed encounter are counted apart', () => {
  const after = { ...pack, encounters: pack.encounters.filter((one) => one !== yard) };
  const part = refought(pack, after, own());
  expect(refightReport(after, [part, part])).toMatchObject({
    battles: 0,
    skipped: 2,
    relics: [],
    unfought: [{ status: 'skipped', cause: 'There is no encounter "training-yard".', battles: 2 }],
  });
});

test('a part of stored format 1 is still reported', () => {
  const { failed: _, unfought: __, ...stored } = refought(pack, pack, own());
  expect(refightReport(pack, [stored])).toMatchObject({ battles: 1, failed: 0, unfought: [] });
});
