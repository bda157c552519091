import { defineComponent } from '../define.js';

export const empower = defineComponent({
  type: 'empower',
  version: 1,
  description: "Strengthens the bearer's next attack, at the price of one stack.",
  schema: ({ formula, actions }) => ({
    multiplier: formula.default(1).describe("Multiplies the attack's damage or healing."),
    onHit: actions.default([]).describe('Run when it lands. Self is the attacker, and target is whom it hit.'),
  }),
  compile({ multiplier, onHit }, effect, engine) {
    effect.empowerAttack(effect.value(multiplier), onHit.length > 0 ? engine.actions(onHit) : undefined);
  },
});
