import { expect, test } from 'vitest';
import { upgrade } from '../src/rules/formats.js';

const steps = [
  ({ coins, ...rest }) => ({ ...rest, purse: coins }),
  ({ purse, ...rest }) => ({ ...rest, holdings: { gold: purse } }),
];
const blank = { holdings: {}, motto: 'none' };

test('a document takes each step after its own format, and new fields from the blank', () => {
  const present = { format: 3, holdings: { gold: 5 }, motto: 'none' };
  expect(upgrade({ format: 1, coins: 5 }, steps, blank)).toEqual(present);
  expect(upgrade({ format: 2, purse: 5 }, steps, blank)).toEqual(present);
  expect(upgrade({ ...present, motto: 'kept' }, steps, blank)).toEqual({ ...present, motto: 'kept' });
});

test('a document from a newer version is refused, not misread', () => {
  expect(() => upgrade({ format: 4 }, steps, blank)).toThrow('needs a newer Guildhall');
});
