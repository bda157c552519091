import { defineComponent } from '../define.js';
import { damageTypeField } from '../shared.js';

export const thorns = defineComponent({
  type: 'thorns',
  version: 1,
  description: 'Reflects damage at whoever hits the bearer with an attack.',
  schema: (fields) => ({
    share: fields.formula.default(0).describe('The share of the damage that is reflected, for each stack.'),
    flat: fields.formula.default(0).describe('Damage added to that, for each stack.'),
    damageType: damageTypeField(fields),
  }),
  compile(settings, effect, engine) {
    const share = effect.value(settings.share);
    const flat = effect.value(settings.flat);
    const reflect = engine.damage({ damageType: settings.damageType, isReflected: true });
    effect.on('was_hit', (context, active) =>
      reflect(context.between(active.bearer, context.other), context.amount * share.total(active) + flat.total(active)),
    );
  },
});
