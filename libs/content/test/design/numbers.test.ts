import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFormula } from '#formula';
import { analyse } from '../../src/lint/design/analyse.js';
import { action, component, entry, mistakes, modifier, sound } from './support.js';

const damage = (amount) => action(`type: damage, amount: '${amount}'`);
const condition = (formula) => ({ ability: `useCondition: '${formula}'` });
const attributes = (fields) => ({ relic: `attributes: { ${fields} }` });
const AMOUNT = 'skill.actions.0.amount';
const MODIFIERS = 'curse.components.0.modifiers';

mistakes([
  [`problem ${AMOUNT} … divides by zero`, damage('100 / 0')],
  [`problem ${AMOUNT} … divides by zero`, damage('def n = 2 - 2; self.health / n')],
  [`problem ${AMOUNT} … root of a negative`, damage('sqrt(-4)')],
  [`problem ${AMOUNT} … clamp(value, low, high)`, damage('clamp(self.health, 100, 10)')],
  [`problem ${AMOUNT} … no percentage`, damage('self.max_health * 10% + 20')],
  [`problem ${AMOUNT} … is negative`, action('type: damage, amount: -50')],
  [`problem ${AMOUNT} … is negative`, damage('-2 * self.attack_damage')],
  [`warning ${AMOUNT} … is 0`, action('type: damage, amount: 0')],
  [`warning ${AMOUNT} … is a condition`, damage('target.health_share < 0.5')],
  [`warning ${AMOUNT} … nothing triggers this`, damage('amount + 5')],
  [`warning ${AMOUNT} … outside an effect`, damage('10 * stacks')],
  [`warning ${AMOUNT} … shape "chain"`, damage('100 - 10 * bounce')],
  [`warning ${AMOUNT} … a surface's actions`, damage('is_cursed ? 20 : 10')],
  [`problem ${AMOUNT} … takes health away`, action('type: heal, to: self, amount: -5')],
  ['warning skill.useCondition … For 50%, write 0.5.', condition('self.health_share < 50')],
  ['problem skill.useCondition … never holds. self.health_share runs from 0 to 1', condition('self.health_share > 50')],
  ['problem skill.useCondition … never holds', condition('self.health_share > 1 && time > 2')],
  ['warning skill.useCondition … random() runs from 0 to 1', condition('random() < 30')],
  ['warning skill.useCondition … read self.health_share', condition('self.health < 0.3')],
  ['problem skill.useCondition … time is never above 3600', condition('time > 5000')],
  ['warning skill.actions.0.when … random() < 0.3', action('type: kill, when: 0.3')],
  ['warning skill.actions.0.when … never holds', action('type: kill, when: false')],
  ['problem skill.hitChance … For 75%, write 0.75.', { ability: 'kind: attack, hitChance: 75' }],
  ['warning skill.cooldown … For a single use', { ability: 'cooldown: 999' }],
  ['warning skill.castTime … for 500 milliseconds, write 0.5', { ability: 'castTime: 500' }],
  ['warning curse.duration … for 3000 milliseconds, write 3', { effect: 'duration: 3000' }],
  ['warning curse.duration … is negative', { effect: 'duration: -3' }],
  ['warning skill.actions.0.distance … "direction"', action('type: displace, direction: away, distance: -2')],
  ['warning skill.actions.0.value … changes nothing', action('type: change_pool, pool: resource, value: 0')],
  [
    'warning skill.actions.0.value … write 0.7',
    action('type: change_pool, pool: health, operation: multiply, value: -0.3'),
  ],
  ['problem curse.components.0.share … For 50%, write 0.5.', component('type: shield, amount: 10, share: 50')],
  ['problem curse.components.0.amount … is negative', component('type: shield, amount: -10')],
  ['warning curse.components.0.share … This is 5000%', component('type: lifesteal, share: 50')],
  ['warning curse.components.0.share … This is 2500%', component('type: thorns, share: 25')],
  ['warning curse.components.0.multiplier … write 1.5', component('type: empower, multiplier: 150')],
  ['problem curse.components.0.perSecond … is negative', component('type: damage_over_time, perSecond: -10')],
  [
    'warning curse.components.0.interval … milliseconds',
    component('type: heal_over_time, perSecond: 5, interval: 500'),
  ],
  [
    `problem ${MODIFIERS}.attack_damage.percentMult … For -30%, write -0.3.`,
    modifier('attack_damage: { percentMult: -30 }'),
  ],
  [`warning ${MODIFIERS}.move_speed.percentAdd … For -30%`, modifier('move_speed: { percentAdd: -30 }')],
  [`warning ${MODIFIERS}.size.percentAdd … adds 2500%`, modifier('size: { percentAdd: 25 }')],
  [`warning ${MODIFIERS}.damage_taken.flat … is a factor`, modifier('damage_taken: 25')],
  [`warning ${MODIFIERS}.size … does not change`, modifier('size: {}')],
  [`warning ${MODIFIERS}.size.set … alone`, modifier('size: { set: 1, flat: 2 }')],
  [`warning ${MODIFIERS}.lifesteal … a share of 0 is 0`, modifier('lifesteal: { percentAdd: -0.2 }')],
  ['warning hero.modifiers.cooldown_duration.flat … is a factor', { relic: 'modifiers: { cooldown_duration: -20 }' }],
  ['problem hero.attributes.max_health … cannot be negative', attributes('max_health: -100')],
  ['warning hero.attributes.attack_speed … never above 10', attributes('attack_speed: 100')],
  ['warning hero.attributes.attack_speed … never below 0.05', attributes('attack_speed: 0')],
  ['warning hero.attributes.lifesteal … For 20%, write 20.', attributes('lifesteal: 0.2')],
  ['warning hero.attributes.attack_range … not in pixels', attributes('attack_range: 500')],
  [`warning ${MODIFIERS}.attack_speed.flat … { percentAdd: -0.3 }`, modifier('attack_speed: -30')],
  ['warning luck.default … never above 5', { attributes: [{ id: 'luck', default: 9, max: 5 }] }],
  [
    'warning hero.attributes.grit … 1 already resists fully',
    {
      ...attributes('grit: 30'),
      ...action('type: change_pool, pool: resource, value: -5, reducedBy: grit'),
      attributes: [{ id: 'grit' }],
    },
  ],
  ['warning settings.overtimeDamagePerSecond … write 0.1', { settings: 'overtimeDamagePerSecond: 10' }],
  ['warning settings.overtimeSeconds … before overtime', { settings: 'overtimeSeconds: 200' }],
  [
    'problem fire.onContact.0.amount … divides by zero',
    {
      surfaces: [entry('fire', 'onContact: [{ type: damage, amount: 5 / 0 }]')],
      elements: [entry('flame', 'leaves: fire')],
    },
  ],
]);

sound([
  ['an amount that is negative only at times', damage('100 - target.physical_armor')],
  ['a divisor that is 0 only at times', damage('self.enemies > 0 ? 100 / self.enemies : 0')],
  ['a local in place of a name', condition('time = 9000; time > 5000')],
  ['a remainder', condition('time % 2 < 1')],
  ['a cooldown beyond a short battle', { ability: 'cooldown: 20', settings: 'drawSeconds: 5' }],
  ['taking all of an attribute', modifier('move_speed: { percentMult: -1 }')],
  ['negative armor', attributes('physical_armor: -20')],
]);

test('whatever a formula gives lies within the range that was worked out for it', () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      fc.constantFrom('share', 'count', 'any', '0', '1', '2', '0.5', '-3', 'random()'),
      fc
        .tuple(tie('expression'), fc.constantFrom(...'+ - * / % < <= > >= == != && ||'.split(' ')), tie('expression'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom('-', '!', 'abs', 'floor', 'round', 'sqrt'), tie('expression'))
        .map(([f, x]) => `${f}(${String(x)})`),
      fc
        .tuple(
          fc.constantFrom('min(A, B)', 'max(A, B)', 'clamp(A, B, C)', '(A ? B : C)'),
          fc.array(tie('expression'), { minLength: 3, maxLength: 3 }),
        )
        .map(([form, parts]) => form.replace(/[ABC]/g, (letter) => parts['ABC'.indexOf(letter)])),
    ),
  }));
  const ranges = {
    share: { min: 0, max: 1 },
    count: { min: 1, max: Infinity },
    any: { min: -Infinity, max: Infinity },
  };
  const scope = { names: new Map(Object.keys(ranges).map((name) => [name, { path: [name] }])), random: () => 0.25 };
  const values = fc.record({
    share: fc.constantFrom(0, 0.5, 1),
    count: fc.constantFrom(1, 4),
    any: fc.constantFrom(-8, 0, 2),
  });
  fc.assert(
    fc.property(expression, expression, values, (first, second, context) => {
      const text = `def x = ${first}; if (any > 0) { x = ${second} }; x`;
      // These pass through a value that is not finite, which ends a battle.
      fc.pre(!/[/%]|sqrt/.test(text) || isFiniteThroughout([first, second], scope, context));
      const { min, max } = analyse(text, (name) => ranges[name]).range;
      const value = compileFormula(text, scope)(context);
      expect(value >= min - 1e-9 && value <= max + 1e-9, text).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

function isFiniteThroughout(texts, scope, context) {
  const groups = texts.flatMap((text) => {
    const starts = [];
    return Array.from(text.matchAll(/\w*\(|\)/g)).flatMap(({ 0: mark, index }) =>
      mark === ')' ? text.slice(starts.pop(), index + 1) : (starts.push(index), []),
    );
  });
  try {
    return groups.every((group) => Number.isFinite(compileFormula(group, scope)(context)));
  } catch {
    return false;
  }
}
