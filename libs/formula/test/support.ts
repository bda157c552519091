import { checkFormula, compileFormula, type Binding } from '#formula';

export const context = { stats: [10, 4], flags: [1, 0], channel: 'fire' };

export const scope = {
  names: new Map<string, Binding<typeof context>>([
    ['damage', { path: ['stats', 0] }],
    ['self_armor', { read: ({ stats }) => stats[1] }],
    ['context.Self.RangedWeapon.Damage', { constant: 7 }],
    ['crit', { type: 'boolean', path: ['flags', 0] }],
    ['blocked', { type: 'boolean', path: ['flags', 1] }],
    ['channel_type', { type: 'string', path: ['channel'], values: ['fire', 'physical'] }],
  ]),
  random: () => 0.25,
  shapes: { Sphere: { min: 0, max: null } },
};

export const evaluate = (text) => compileFormula(text, scope)(context);

export const problems = (text, kind?) =>
  checkFormula(text, scope, kind).map(({ line, column, message }) => `${line}:${column} ${message}`);
