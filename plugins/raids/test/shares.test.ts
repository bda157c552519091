import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharesOf } from '../../dist/raids/shares.js';

const amount = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 1e10 }));

test('shares add up to the part of the pool that was earned, and none is a whole coin from exact', () => {
  const property = fc.property(
    fc.array(amount, { minLength: 1, maxLength: 40 }),
    amount,
    fc.option(amount),
    (damages, gold, left) => {
      const dealt = damages.reduce((sum, damage) => sum + damage);
      const maxHealth = BigInt(dealt + (left ?? 0));
      const attackers = damages.map((damage, place) => [`${place}`, damage]);
      const shares = sharesOf({ attackers, maxHealth: Number(maxHealth), pool: { gold } }).map((share) =>
        BigInt(share.gold ?? 0),
      );
      expect(shares.reduce((sum, share) => sum + share)).toBe((BigInt(gold) * BigInt(dealt)) / maxHealth);
      for (const [place, share] of shares.entries()) {
        const error = share * maxHealth - BigInt(gold) * BigInt(damages[place]);
        expect(error < maxHealth && -error < maxHealth).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a spare coin goes to the largest remainder, and of equal ones to the earlier attacker', () => {
  const attackers = [
    ['a', 1],
    ['b', 1],
    ['c', 2],
  ];
  expect(sharesOf({ attackers, maxHealth: 4, pool: { gold: 6, gems: 1 } })).toEqual([
    { gold: 2 },
    { gold: 1 },
    { gold: 3, gems: 1 },
  ]);
});
