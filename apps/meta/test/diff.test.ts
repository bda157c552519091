import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffPacks } from '../src/operators/releases/diff.js';

const diff = (before, after) =>
  diffPacks({ settings: {}, shops: before }, { settings: {}, shops: after }, { shops: { folder: 'shops' } });
const changesOf = (before, after) => diff([{ id: 's', offers: before }], [{ id: 's', offers: after }])[0]?.changes;
const offer = (id, gold = 1) => ({ id, price: { gold } });

test('items with ids are matched by them, and a new order is one change', () => {
  const [a, b, c] = [offer('a'), offer('b', 2), offer('c', 3)];
  expect(changesOf([a, b, c], [b, offer('c', 4)])).toEqual([
    { path: 'offers.a', before: a },
    { path: 'offers.c.price.gold', before: 3, after: 4 },
  ]);
  expect(changesOf([a, b], [b, a])).toEqual([{ path: 'offers', before: ['a', 'b'], after: ['b', 'a'] }]);
});

test('in a list without ids, each item taken out or put in is one change, wherever it is', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 40 }), (kept) => {
      const all = kept.map((_, place) => ({ weight: place }));
      const rest = all.filter((_, place) => kept[place]);
      const gone = all.filter((_, place) => !kept[place]);
      expect(changesOf(all, rest) ?? []).toEqual(gone.map((before) => ({ path: `offers.${before.weight}`, before })));
      expect(changesOf(rest, all) ?? []).toEqual(gone.map((after) => ({ path: `offers.${after.weight}`, after })));
    }),
    { seed: 1 },
  );
  expect(changesOf([{ n: 1 }, { n: 2 }], [{ n: 1 }, { n: 5 }])).toEqual([{ path: 'offers.1.n', before: 2, after: 5 }]);
});

test('a long list that differs throughout is compared place by place', () => {
  const numbers = (from) => Array.from({ length: 2000 }, (_, place) => from + place);
  expect(changesOf(numbers(0), numbers(5000))).toHaveLength(2000);
});

test('an entry that is added or removed shows its values', () => {
  const shop = { id: 's', name: 'Stall', offers: [offer('a')], tags: [] };
  const values = (side) => [
    { path: 'name', [side]: 'Stall' },
    { path: 'offers', [side]: shop.offers },
  ];
  expect(diff([], [shop])).toEqual([{ kind: 'shops', id: 's', status: 'added', changes: values('after') }]);
  expect(diff([shop], [])).toEqual([{ kind: 'shops', id: 's', status: 'removed', changes: values('before') }]);
});
