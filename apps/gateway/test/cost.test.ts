import { expect, test } from 'vitest';
import { api } from '#protocol';
import { replyCost } from '../src/limits/cost.js';

test("a reply costs by its size, more if it is compressed, and a roster's stats by their units too", () => {
  const text = 'x'.repeat(32 * 1024);
  expect([replyCost(api.getReplay, text), replyCost(api.getReplay, text, true)]).toEqual([2, 4]);
  expect([replyCost(api.getStats, text), replyCost(api.previewStats, text, true)]).toEqual([34, 36]);
});
