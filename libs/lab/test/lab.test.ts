import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { freezeInput } from '#sim';
import { balancePage, balanceReport, compilePack, planSweep, refight, refightReport, sweep } from '../src/index.js';
import { readPack } from '../../../test/support/packs.js';

const { pack } = await readPack(STARTER_PACK);
const sword = pack.relics.find(({ id }) => id === 'rusty-sword');
const withDamage = (id, factor) => ({
  ...sword,
  id,
  name: `<i>${id}`,
  attributes: { ...sword.attributes, attack_damage: sword.attributes.attack_damage * factor },
});
const withRelics = (...relics) => ({ ...pack, relics: [...pack.relics, ...relics] });

function report(swept, options) {
  const compiled = compilePack(swept);
  return balanceReport(
    swept,
    planSweep(swept, { seed: 's', ...options }).flatMap((part) => sweep(compiled, part)),
  );
}

test('twins come out exactly even, and the strong and the weak are named', () => {
  const relics = [withDamage('strong', 4), withDamage('twin', 1), withDamage('weak', 0.05)];
  const relicIds = ['rusty-sword', ...relics.map(({ id }) => id)];
  const result = report(withRelics(...relics), { rounds: 8, teamSize: 2, relicIds });
  const [strong, second, third, weak] = result.relics;
  expect(result.relics.map(({ verdict }) => verdict)).toEqual(['dominant', null, null, 'useless']);
  expect([strong.id, weak.id, second.against[2], third.against[1]]).toEqual(['strong', 'weak', 0.5, 0.5]);
  for (const { low, rating, high } of [second, third]) expect(low < rating && rating < high).toBe(true);
  expect(result.durations.reduce((sum, { battles }) => sum + battles, 0)).toBe(4 * 3 * 8);
  expect(balancePage('<i>', result)).not.toContain('<i>');
});

test('teams and formations vary, so battles without chance differ', () => {
  expect(
    report(pack, { rounds: 12, relicIds: ['rusty-sword', 'barn-door'] }).durations.filter(({ battles }) => battles)
      .length,
  ).toBeGreaterThan(2);
});

test('battles that run out of time are counted', () => {
  const brief = { ...pack, settings: { ...pack.settings, drawSeconds: 2 } };
  expect(report(brief, { rounds: 2, relicIds: ['rusty-sword', 'barn-door'] })).toMatchObject({
    battles: 4,
    timeouts: 4,
    meanSeconds: 2,
  });
});

test('a plan holds every round of every pair once, and refuses what cannot be swept', () => {
  const parts = planSweep(pack, { seed: 's', rounds: 333, relicIds: ['iron-pike', 'barn-door', 'rusty-sword'] });
  const rounds = parts.flatMap(({ spans }) =>
    spans.flatMap(([a, b, from, to]) => Array.from({ length: to - from }, (_, n) => `${a} ${b} ${from + n}`)),
  );
  expect([rounds.length, new Set(rounds).size]).toEqual([999, 999]);
  expect(() => planSweep(pack, { seed: 's', rounds: 1, relicIds: ['iron-pik', 'barn-door'] })).toThrow('iron-pike');
  expect(() => planSweep(pack, { seed: 's', rounds: 1, relicIds: ['barrow-king', 'barn-door'] })).toThrow(
    'The relic "barrow-king" is an object or has "playable: false"',
  );
  expect(() => planSweep(pack, { seed: 's', rounds: 10_000 })).toThrow('at most');
});

test('a re-fight credits a flip to the relics on one side only, and skips what a release cannot fight', () => {
  const base = compilePack(withRelics(withDamage('changed', 0.05), withDamage('gone', 1)));
  const next = withRelics(withDamage('changed', 4));
  const team = (relicId) => ({ units: [{ relicId }, { relicId: 'barn-door' }] });
  const battles = ['changed', 'gone'].map((id) => ({
    id,
    seed: 's',
    encounterId: null,
    input: JSON.stringify(freezeInput(base.rules, { teams: [team(id), team('iron-pike')] })),
  }));
  expect(
    refightReport(
      next,
      battles.map((battle) => refight(base, compilePack(next), [battle])),
    ),
  ).toMatchObject({
    battles: 1,
    skipped: 1,
    flips: [{ id: 'changed', before: 'b', after: 'a' }],
    relics: [
      { id: 'changed', before: 0, after: 1 },
      { id: 'iron-pike', before: 1, after: 0 },
    ],
  });
});

function refightOne(before, after, unit) {
  const base = compilePack(before);
  const input = freezeInput(base.rules, { teams: [{ units: [unit] }, { units: [{ relicId: 'iron-pike' }] }] });
  return refight(base, compilePack(after), [{ id: 'one', seed: 's', encounterId: null, input: JSON.stringify(input) }]);
}

test('a re-fight gives the error of a formula that is not finite', () => {
  const onHit = [{ type: 'heal', to: 'self', amount: '1 / 0' }];
  const broken = withRelics({ ...sword, id: 'odd', attack: { ...sword.attack, onHit } });
  expect(refightOne(withRelics(withDamage('odd', 1)), broken, { relicId: 'odd' })).toMatchObject({
    battles: 0,
    failed: 1,
    skipped: 0,
    unfought: [{ status: 'failed', battles: 1, exampleId: 'one', cause: expect.stringContaining('1 / 0') }],
  });
});

test('in a re-fight, a vessel is born with the perks that each release gives it', () => {
  const perks = [...pack.perks, { ...pack.perks[0], id: 'giant', modifiers: { attack_damage: { flat: 5000 } } }];
  const born = (perkIds) => ({ ...pack, perks, vessels: [...pack.vessels, { id: 'troll', name: 'Troll', perkIds }] });
  const weak = withRelics(withDamage('weak', 0.05)).relics;
  const [before, after] = [['giant'], []].map((perkIds) => ({ ...born(perkIds), relics: weak }));
  expect(refightOne(before, after, { relicId: 'weak', vesselId: 'troll' }).flips).toEqual([
    { id: 'one', before: 'a', after: 'b' },
  ]);
});
