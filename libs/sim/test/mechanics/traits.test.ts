import { describe, expect, test } from 'vitest';
import { CLOCKS, fought, rulesWith, striker } from '../support/arena.js';

const tiers = [2, 4, 6].map((count) => ({ count, modifiers: { attack_damage: count, max_health: 100 * count } }));
const knights = { id: 'knights', tag: 'knight', tiers };
const team = (count) =>
  Array.from({ length: 7 }, (_, slot) => striker(10, { y: slot - 3, tags: slot < count ? ['knight'] : [] }));

describe.each(CLOCKS)('in %s', (clock) => {
  test.each([
    [1, 0],
    [2, 2],
    [3, 2],
    [5, 4],
    [6, 6],
  ])('%i knights get the tier of %i, at full health', (count, tier) => {
    const { hits, events } = fought(clock, 2, { traits: [knights], a: team(count) });
    expect([hits('a0')[0], hits('a6')[0]]).toEqual([10 + tier, 10]);
    expect(events('spawn')[0]).toMatchObject({ health: 1000 + 100 * tier, maxHealth: 1000 + 100 * tier });
    expect(events('trait')).toMatchObject(tier > 0 ? [{ team: 'a', trait: 'knights', count }] : []);
  });

  test("a trait can help the whole team, and counts an item's tag", () => {
    const a = team(1);
    a[1].spec = { itemIds: ['crest'] };
    const { hits } = fought(clock, 2, {
      traits: [{ ...knights, appliesTo: 'team' }],
      effects: [{ id: 'knighted', tags: ['knight'] }],
      items: [{ id: 'crest', passiveIds: ['knighted'] }],
      a,
    });
    expect(hits('a6')[0]).toBe(12);
  });
});

test('with distinct, one relic counts once', () => {
  const a = team(1);
  a[1].spec = { relicId: 'a0' };
  const reached = (distinct) => fought('realtime', 1, { traits: [{ ...knights, distinct }], a }).events('trait').length;
  expect([reached(false), reached(true)]).toEqual([1, 0]);
});

test('tiers must rise', () => {
  const relics = [{ id: 'sword', tags: ['knight'] }];
  expect(() => rulesWith({ relics, traits: [{ ...knights, tiers: tiers.toReversed() }] })).toThrow('needs a higher');
});
