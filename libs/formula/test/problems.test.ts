import { expect, test } from 'vitest';
import { checkFormula, compileFormula, FORMULA_LIMITS } from '#formula';
import { evaluate, problems, scope } from './support.js';

test.each([
  [' // nothing', '1:1 The formula is empty.'],
  ['1 +', '1:4 The formula ends too soon. Expected a value.'],
  ['(1', '1:3 The formula ends too soon. Expected an operator or ")".'],
  ['2 damage', '1:3 Unexpected "damage". Expected an operator.'],
  ['2 ^ 3', '1:3 Unexpected "^". For a power, write pow(base, exponent).'],
  ['if (damage = 1) 2 else 3', '1:12 Unexpected "=". To compare, write ==.'],
  ['0 < damage < 5', '1:12 Comparisons do not chain.'],
  ['a = 1\n- 2', '2:1 This minus could subtract or begin a new statement.'],
  ['channel_type == "fire', '1:17 This text has no closing quote.'],
  ['1 /* 2', '1:3 This comment has no closing */.'],
  ['1e999', '1:1 This number is too large.'],
  ['a = 1\r\na + damgae', '2:5 Unknown name "damgae". Did you mean "damage"?'],
  ['armor', '1:1 Unknown name "armor". Did you mean "self_armor"?'],
  ['context.self.rangedWeapon.damage', 'Did you mean "context.Self.RangedWeapon.Damage"?'],
  ['damage.constructor', 'Unknown name "damage.constructor".'],
  ['globalThis', 'Unknown name "globalThis".'],
  ['toString()', 'Unknown function "toString". Choose from: min, max'],
  ['shape.constructor()', 'Unknown shape "constructor". Choose from: Sphere.'],
  ['Math.Max(1, 2)', 'Did you mean "max"?'],
  ['clamp(1, 2)', 'clamp takes 3 arguments, not 2.'],
  ['random(5)', 'Write random() or random(low, high).'],
  ['max(a: 1, 2)', '1:5 Only shapes take named arguments.'],
  ['channel_type == "fier"', '1:17 This is never "fier". Did you mean "fire"?'],
  ['channel_type == 1', 'Text can be compared only with text.'],
  ['channel_type + 1', '1:1 Expected a number, not text.'],
  ['shape.Sphere(max: 1)', 'Expected a number, not a shape.'],
  ['a = 1; a = "x"; 2', '1:8 This is text here, but a number elsewhere.'],
  ['if (crit) a = 1\na', '2:1 "a" is not set on every path'],
  ['if (crit) return 1', '1:1 The formula can end without a result.'],
  ['damage\n2', '1:1 This value is not used.'],
  ['return 1\n2', '2:1 This is never reached'],
])('%j: %s', (text, message) => expect(problems(text)).toEqual([expect.stringContaining(message)]));

test.each([
  ['shape.Sphere(min: 1)', 'shape.Sphere needs "max".'],
  ['shape.Sphere(mx: 1)', 'takes min, max. Did you mean "max"?'],
  ['shape.Sphere(1, min: 2)', '"min" is given twice.'],
  ['3', 'Expected a shape, not a number.'],
])('as a shape, %j: %s', (text, message) =>
  expect(problems(text, 'shape')).toEqual([expect.stringContaining(message)]),
);

test('reports every unknown name at once', () => {
  expect(() => compileFormula('foo + bar', scope, 'Perk')).toThrow(
    'Perk, line 1, column 1: Unknown name "foo".\nPerk, line 1, column 7: Unknown name "bar".',
  );
});

test('refuses random where the scope has none', () => {
  expect(checkFormula('random()', { names: new Map() })).toMatchObject([{ message: 'random cannot be used here.' }]);
});

test.each([
  ['brackets', (n) => `${'('.repeat(n)}1${')'.repeat(n)}`],
  ['calls', (n) => `${'abs('.repeat(n)}1${')'.repeat(n)}`],
  ['signs', (n) => `${'+'.repeat(n)}1`],
  ['products', (n) => `${'1*'.repeat(n)}1`],
  ['choices', (n) => `${'0?0:'.repeat(n)}1`],
  ['ifs', (n) => `${'if(1)'.repeat(n)}return 1;0`],
])('%s work up to the depth limit and are refused past it', (_, nest) => {
  expect(evaluate(nest(FORMULA_LIMITS.depth - 1))).toBe(1);
  for (const depth of [FORMULA_LIMITS.depth, 700])
    expect(problems(nest(depth))).toEqual([expect.stringContaining('100 deep at most')]);
});

test('refuses a formula past the length limit', () => {
  expect(evaluate('1'.padEnd(FORMULA_LIMITS.characters))).toBe(1);
  expect(problems('1'.padEnd(FORMULA_LIMITS.characters + 1))).toEqual([
    expect.stringContaining('4000 characters at most'),
  ]);
});
