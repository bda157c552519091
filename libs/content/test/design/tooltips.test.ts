import { expect, test } from 'vitest';
import { buildPack } from '../../src/overlays/build.js';
import { localesFor, Texts } from '../../src/tooltips/texts.js';
import { casterOf } from '../../src/tooltips/tooltip.js';
import { mistakes, packWith } from './support.js';

const ACTIONS = `actions: [
  { type: damage, amount: '1200 + 2 * self.ability_power + 0.125 * target.missing_health' },
  { type: heal, to: self, amount: '100 / target.max_health' },
  { type: apply_effect, effectId: curse }]`;
const parts = (description) => ({
  ability: `description: '${description}', cooldown: 2.5, ${ACTIONS}`,
  effect: 'components: [{ type: modify, modifiers: { magic_armor: -8, move_speed: { percentMult: -0.3 } } }]',
});

test.each([
  ['{damage.amount}, {actions.0.amount}', '1,220, 1,220', '1.220, 1.220'],
  ['{damage.amount per target.missing_health:%}', '12.5%', '12,5\u00a0%'],
  ['{ damage.amount per self_ability_power }', '2', '2'],
  ['{cooldown}', '1.25', '1,25'],
  ['{-effects.curse.magic_armor} {effects.curse.percentMult:%}', '8 -30%', '8 -30\u00a0%'],
  ['{{cooldown}} {0} { } {gone}', '{cooldown} {0} { } {gone}', '{cooldown} {0} { } {gone}'],
  ['{heal.amount}', '?', '?'],
])('%s', (description, english, german) => {
  const { pack } = buildPack(
    packWith({
      ...parts(description),
      locales: [
        { id: 'de', texts: {} },
        { id: 'my_own', texts: {} },
      ],
    }),
  );
  const skill = pack.abilities.find(({ id }) => id === 'skill');
  const self = casterOf(pack, { ability_power: 10, cooldown_duration: 0.5 });
  const written = (tag) => new Texts(pack, localesFor(pack, tag)).of('abilities', skill, self).description;
  expect(['fr', 'my_own', 'DE-at'].map(written)).toEqual([english, english, german]);
});

const wrong = (words, description) => [`problem skill.description … ${words}`, parts(description)];

mistakes([
  wrong('Did you mean "cooldown"', '{cooldwn}'),
  wrong('any of actions.0.amount, actions.1.amount', '{amount}'),
  wrong('no "curs" among the effects', '{effects.curs.duration}'),
  wrong('neither a number nor a formula', '{effectId}'),
  wrong('does not read "self.health"', '{damage.amount per self.health}'),
  wrong('Write it as', '{cooldown:percent}'),
  wrong('Write it as', 'Every {cooldown seconds'),
  wrong('no value outside a battle', '{heal.amount}'),
  [
    'problem de.texts.abilities.skill.description … {Schaden}',
    { locales: [{ id: 'de', texts: { 'abilities.skill': { description: '{Schaden}' } } }] },
  ],
]);

test('a language tag falls back one subtag at a time', () => {
  const locales = ['zh-Hant', 'zh-Hans', 'zh'].map((id) => ({ id, texts: {} }));
  expect(localesFor({ locales }, 'zh-hant-TW').map(({ id }) => id)).toEqual(['zh', 'zh-Hant']);
});
