import fc from 'fast-check';
import { compileExpression } from 'filtrex';
import { getQuickJS } from 'quickjs-emscripten';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileFormula, pow } from '#formula';

const scope = { names: new Map(['x', 'y'].map((name) => [name, { path: [name] }])) };
const amount = fc.integer({ min: -2000, max: 2000 }).map((tenths) => tenths / 10);
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(' '));

// Brackets are left out at random, so that precedence and associativity are compared too.
const { sum, condition } = fc.letrec((tie) => ({
  sum: fc.oneof(
    { maxDepth: 5 },
    fc.oneof(
      fc.constantFrom('x', 'y', '-x'),
      fc.nat(400).map((quarters) => String(quarters / 4)),
    ),
    joined(tie('sum'), fc.constantFrom('+', '-', '*', '/'), tie('sum')),
    joined('(', tie('sum'), ')'),
    joined(fc.constantFrom('abs(', 'floor(', 'ceil(', 'round(', 'sqrt('), tie('sum'), ')'),
    joined(fc.constantFrom('min(', 'max('), tie('sum'), ',', tie('sum'), ')'),
  ),
  condition: fc.oneof(
    { maxDepth: 3 },
    joined(tie('sum'), fc.constantFrom('<', '<=', '>', '>=', '==', '!='), tie('sum')),
    joined(tie('condition'), fc.constantFrom('&&', '||'), tie('condition')),
    joined('(!(', tie('condition'), '))'),
  ),
}));

test('agrees with filtrex, as an expression and as statements', () => {
  const agrees = (when, yes, no, x, y) => {
    const words = when.replaceAll('&&', 'and').replaceAll('||', 'or').replaceAll('!(', 'not (');
    const expected = compileExpression(`if ${words} then ${yes} else ${no}`)({ x, y });
    expect(expected).toBeTypeOf('number');
    for (const text of [`${when} ? ${yes} : ${no}`, `a = ${no}\nif (${when}) { a = ${yes} }\na`]) {
      const run = () => compileFormula(text, scope)({ x, y });
      if (Number.isFinite(expected)) expect(run()).toBe(expected + 0);
      else expect(run).toThrow('not a finite number');
    }
  };
  fc.assert(fc.property(condition, sum, sum, amount, amount, agrees), { seed: 1, numRuns: 1000 });
});

const powers = fc
  .sample(fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: -3000, max: 3000 })), { seed: 1, numRuns: 1000 })
  .map(([base, exponent]) => [base / 1000, exponent / 100]);

test('pow is within rounding of Math.pow', () => {
  for (const [base, exponent] of powers) {
    expect(Math.abs(pow(base, exponent) / base ** exponent - 1)).toBeLessThanOrEqual(2 * Number.EPSILON);
  }
});

test.each([
  [8, 1 / 3, 2],
  [10, -2, 0.01],
  [-2, 3, -8],
  [0, 0, 1],
  [0, 0.3, 0],
  [0, -1, Infinity],
  [-8, 0.5, NaN],
  [2, 1023, 8.98846567431158e307],
  [2, 1e300, Infinity],
  [2, 1e-300, 1],
])('pow(%d, %d) is %d', (base, exponent, value) => expect(pow(base, exponent)).toBe(value));

test('pow gives the same bits in QuickJS', async () => {
  const source = readFileSync(new URL('../dist/pow.js', import.meta.url), 'utf8').replace('export ', '');
  const results = (await getQuickJS()).evalCode(`${source}\n${JSON.stringify(powers)}.map(([a, b]) => pow(a, b))`);
  expect(results).toEqual(powers.map(([base, exponent]) => pow(base, exponent)));
});
