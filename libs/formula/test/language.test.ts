import { expect, test } from 'vitest';
import { checkFormula, compileCondition, compileFormula, compileShape } from '#formula';
import { context, evaluate, scope } from './support.js';

test.each([
  ['1 + 2 * 3 - 8 / 4 / 2', 6],
  ['-7 % 4 + .5 + 1e2 + 010', 107.5],
  ['1 - -1 + +1', 3],
  ['-0', 0],
  ['-context.Self.RangedWeapon.Damage', -7],
  ['damage * crit + damage * blocked', 10],
  ['crit == 1 && crit == true && !blocked && !0', 1],
  ['damage || 0', 1],
  ['blocked ? 1 : crit ? 2 : 3', 2],
  [`channel_type == "fire" && channel_type != 'physical'`, 1],
  ['min(3, 2, 5) + Math.max(1, 2) + abs(-1) + sqrt(16) + pow(2, 10)', 1033],
  ['floor(-1.5) + ceil(1.2) + round(2.5) + round(-2.5)', 1],
  ['clamp(damage, 0, 5) + clamp(-1, 0, 5)', 5],
  ['random() + Math.random(10, 20)', 12.75],
  ['def a = 2; b = a * 3; b += 1; b', 7],
  ['iffy = 1; default = 2; returned = 3; 力 = 4; iffy + default + returned + 力', 10],
  ['if (!crit) {\n  return damage\n}\nreturn damage * 2', 20],
  ['if (blocked) 1\nelse if (crit) { 2 }\nelse 3', 2],
  ['if (crit) { a = 1 } else { a = 2 }\na', 1],
  ['if (blocked) return 0 else a = 5\na', 5],
  ['if (blocked) damage = 0\ndamage', 10],
  ['if (crit) damage *= 2\ndamage', 20],
  ['// why\r\n\r\n1 /* a\nb */ + 2 # end\r\n', 3],
  ['\uFEFF1\u00A0+ 2;', 3],
  ['damage\n  * 2\n  + 1 -\n  3', 18],
  ['(damage\n  - 1)', 9],
  ['a = 3\n-a', -3],
  ['a = 3\n(a + 1) * 2', 8],
  ['constructor = 1; __proto__ = 2; c = 3; r = 4; Math = 5; max(constructor + __proto__ + c + r + Math, 0)', 15],
  ['"`${c}\\" == "*/;throw 1//"', 0],
])('%j is %d', (text, value) => expect(evaluate(text)).toBe(value));

test('a local leaves the context as it was', () => {
  expect(evaluate('damage = 1; damage')).toBe(1);
  expect(context.stats).toEqual([10, 4]);
});

test('draws only on the path taken, from left to right', () => {
  const draws = [0.5, 0.125];
  const run = compileFormula('a = blocked && random() > 0; crit ? random() - random() : random()', {
    ...scope,
    random: () => draws.shift(),
  });
  expect([run(context), draws, run.isRandom]).toEqual([0.375, [], true]);
});

test('lists what it reads, leaving out constants and locals', () => {
  const { reads, isRandom } = compileFormula('a = damage; a + self_armor + context.Self.RangedWeapon.Damage', scope);
  expect([[...reads], isRandom]).toEqual([['damage', 'self_armor'], false]);
});

test('a condition is true for any number but 0', () => {
  const results = ['damage > 1', 'damage', 'damage - 10'].map((text) => compileCondition(text, scope)(context));
  expect(results).toEqual([true, true, false]);
});

test.each([
  'shape.Sphere(min: 0, max: 10)',
  'shape.Sphere(max: damage)',
  'crit ? shape.Sphere(0, 10) : shape.Sphere(1, 2)',
])('%s is a shape', (text) =>
  expect(compileShape(text, scope)(context)).toEqual({ kind: 'Sphere', args: { min: 0, max: 10 } }),
);

test.each([
  [compileFormula, 'damage / 0', 'Infinity'],
  [compileFormula, 'sqrt(-1)', 'NaN'],
  [compileCondition, '0 / 0', 'NaN'],
  [compileShape, 'shape.Sphere(max: -1 / 0)', '-Infinity'],
])('a result that is not finite names its formula (%#)', (compile, text, value) => {
  expect(() => compile(text, scope, 'Stage "resist"')(context)).toThrow(`Stage "resist" gave ${value}`);
});

test('a scope may offer functions of one number', () => {
  const scope = { names: new Map([['self.near', { call: (context, range) => context.base + range }]]) };
  const problemOf = (text) => checkFormula(text, scope)[0].message;
  expect(compileFormula('self.near(1 + 2) * 2', scope)({ base: 10 })).toBe(26);
  expect(problemOf('self.near')).toContain('is a function');
  expect(problemOf('self.near(1, 2)')).toContain('takes 1 argument');
  expect(problemOf('self.naer(1)')).toContain('Did you mean "self.near"?');
});
