import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormulaError } from '#formula';
import { evaluate, problems } from './support.js';

const TOKENS =
  `1 0 2.5 1e308 damage crit channel_type a b "fire" ' " true if else return def max pow random shape.Sphere max:
  ( ( ) ) { } + - * / % ! = += == != < >= && || ? : , ; . // /* */ # \\ \` $ __proto__`.split(/\s+/);
const token = fc.constantFrom(...TOKENS, '\n', '\r\n', ' ');

const SOUND = [
  'def a = damage - 1\nreturn a >= random(0, 1) ? 1 : 0',
  'if (!crit) {\n  b = damage\n} else b = pow(damage, 2)\nb * Math.max(1, self_armor / 100)',
  'channel_type == "fire" && (damage > 3 || blocked)',
];
const edited = fc
  .tuple(fc.constantFrom(...SOUND), fc.array(fc.tuple(fc.nat(30), fc.nat(2), token), { maxLength: 2 }))
  .map(([text, edits]) => {
    const parts = text.split(/\b/);
    for (const [at, removed, added] of edits) parts.splice(at, removed, added);
    return parts.join('');
  });

test('any text gives a finite value or a located problem', () => {
  const seen = { values: 0, refusals: 0 };
  const soup = fc.array(token, { maxLength: 8 }).map((tokens) => tokens.join(' '));
  const flood = fc.array(token, { maxLength: 3 }).map((tokens) => ''.padEnd(3999, tokens.join('')));
  const texts = fc.oneof(
    { arbitrary: soup, weight: 20 },
    { arbitrary: edited, weight: 20 },
    fc.string({ unit: 'binary' }),
    flood,
  );
  const holds = (text) => {
    let value;
    try {
      value = evaluate(text);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      seen.refusals++;
      if (error.problems.length === 0)
        return error.message.includes('not a finite number') && problems(text).length === 0;
      return error.problems.every(
        ({ offset, message }) => offset <= text.length && message.endsWith('.') !== message.endsWith('?'),
      );
    }
    seen.values++;
    return Number.isFinite(value);
  };
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 10_000 });
  expect(Math.min(seen.values, seen.refusals)).toBeGreaterThan(1000);
});
