import { expect, test } from 'vitest';
import { problemsOf } from '../../../libs/content/test/files/support.js';

const overlay = (terms, currency = 'donatable: false', calendar = 'calendar: { endsAt: 2040-01-01 }') => ({
  'overlays/fair.yaml': `id: fair\n${calendar}\npatch:
  currencies: [{ id: tokens, name: Tokens, ${currency} }]
  events: [{ id: fair, name: Fair, currencies: [${terms}] }]`,
});
const removed = '{ id: tokens, atEnd: remove }';

test.each([
  ['Move it into the "patch"', { 'events/fair.yaml': '{ id: fair, name: Fair }' }],
  ['what becomes of "tokens"', overlay('')],
  ['"gold" is not this event\'s own', overlay(`${removed}, { id: gold, atEnd: remove }`)],
  ['Say in "into"', overlay('{ id: tokens, atEnd: convert }')],
  ['only for "convert"', overlay('{ id: tokens, atEnd: keep, into: { gold: 1 } }')],
  ['belongs to an overlay', overlay('{ id: tokens, atEnd: convert, into: { tokens: 2 } }')],
  ['donatable: false', overlay(removed, 'donatable: true')],
  ['can only be kept', overlay(removed, 'donatable: false, refill: { everySeconds: 9, cap: 9 }')],
  ['it never ends', overlay(removed, 'donatable: false', '')],
])('an event is refused: %s', async (message, files) => {
  expect(await problemsOf(files)).toEqual([expect.stringContaining(message)]);
});
