import { defineAction } from '../define.js';
import { damageTypeField } from '../shared.js';

export const damage = defineAction({
  type: 'damage',
  version: 1,
  description: 'Deals damage through a pipeline.',
  schema: (fields) => ({
    amount: fields.formula.describe('The raw amount.'),
    damageType: damageTypeField(fields),
    pipeline: fields.ref('pipelines').optional().describe('By default spell.'),
    raw: fields.z.boolean().default(false).describe('Skips the pipeline. Immunity and shields still apply.'),
    sourceType: fields.z.enum(['skill', 'basic']).default('skill').describe('What stages read as source_type.'),
  }),
  compile({ amount, damageType, pipeline = 'spell', raw, sourceType }, engine) {
    const amountOf = engine.formula(amount);
    const deal = engine.damage({ damageType, pipeline: raw ? undefined : pipeline, sourceType });
    return (context) => deal(context, amountOf(context));
  },
});
