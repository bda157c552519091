// The effect keeps a rate and never a total, so one that lasts twice as long does twice as much.
import { defineComponent } from '../define.js';
import type { Fields } from '../fields.js';
import { damageTypeField, intervalField } from '../shared.js';

const rateFields = (fields: Fields) => ({
  perSecond: fields.formula.describe('The rate for each stack. The last part of an interval is paid as it expires.'),
  interval: intervalField(fields),
});

export const damageOverTime = defineComponent({
  type: 'damage_over_time',
  version: 1,
  description: 'Deals damage at a steady rate.',
  schema: (fields) => ({
    ...rateFields(fields),
    damageType: damageTypeField(fields),
    pipeline: fields.ref('pipelines').optional().describe('By default dot.'),
  }),
  compile({ perSecond, interval, damageType, pipeline = 'dot' }, effect, engine) {
    const rate = effect.value(perSecond);
    const deal = engine.damage({ damageType, pipeline });
    effect.overTime(interval, (context, active, seconds) => deal(context, rate.total(active) * seconds));
  },
});

export const healOverTime = defineComponent({
  type: 'heal_over_time',
  version: 1,
  description: 'Heals at a steady rate.',
  schema: rateFields,
  compile({ perSecond, interval }, effect, engine) {
    const rate = effect.value(perSecond);
    effect.overTime(interval, (context, active, seconds) => engine.heal(context, rate.total(active) * seconds));
  },
});
