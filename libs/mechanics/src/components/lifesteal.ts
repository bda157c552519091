import { defineComponent } from '../define.js';

export const lifesteal = defineComponent({
  type: 'lifesteal',
  version: 1,
  description: 'Heals the bearer when it deals damage.',
  schema: ({ formula }) => ({ share: formula.describe('The share of the damage that returns, for each stack.') }),
  compile(settings, effect, engine) {
    const share = effect.value(settings.share);
    effect.on('damage_dealt', (context, active) =>
      engine.heal(context.between(active.bearer, active.bearer), context.amount * share.total(active)),
    );
  },
});
