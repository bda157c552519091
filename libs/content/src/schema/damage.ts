import { z } from 'zod';
import { description, formula, formulaId, id, ref, refs } from './values.js';

export const attribute = z
  .strictObject({
    id: formulaId.describe('The name by which formulas and modifiers refer to it.'),
    display: z.string().optional().describe('The label that players see.'),
    names: z.array(z.string()).optional().describe('Other names that a client may show or search by.'),
    description,
    default: z.number().optional().describe('The value before any modifier: 0, unless it is a core attribute.'),
    min: z.number().optional().describe('The least final value.'),
    max: z.number().optional().describe('The greatest final value.'),
    channel: id.optional().describe('The damage channel in which it takes part.'),
    'channel-role': z
      .enum(['damage', 'resist', 'penetration_flat', 'penetration_rate'])
      .optional()
      .describe('What it does in that channel. Attributes with the same channel and role add up.'),
  })
  .refine((entry) => (entry.channel === undefined) === (entry['channel-role'] === undefined), {
    message: '"channel" and "channel-role" go together',
    path: ['channel'],
  });

const stageBase = {
  id: formulaId.describe('Later stages read its result by this name.'),
  description,
  depends_on: refs('stages').describe('Stages that must come earlier in every pipeline that holds this one.'),
};
const stageFormula = formula('stage').describe('Computes the result.');

export const stage = z.discriminatedUnion('type', [
  z
    .strictObject({
      ...stageBase,
      type: z.literal('boolean'),
      formula: stageFormula,
      stop_on_false: z.boolean().default(false).describe('Ends the hit when the result is false.'),
      stop_on_true: z.boolean().default(false).describe('Ends the hit when the result is true.'),
      terminate_outcome: z
        .enum(['miss', 'dodge', 'block', 'cancel'])
        .default('cancel')
        .describe('The outcome of a hit that ends here.'),
    })
    .describe('Decides yes or no, and may end the hit.'),
  z
    .strictObject({ ...stageBase, type: z.literal('value'), formula: stageFormula })
    .describe('Computes a number. The engine acts on the stages named damage, lifesteal and thorns.'),
  z
    .strictObject({
      ...stageBase,
      type: z.literal('modifier'),
      depends_on: z.array(ref('stages')).min(1).describe('Earlier stages; the result overwrites the first of them.'),
      formula: stageFormula,
    })
    .describe("Overwrites an earlier stage's result."),
  z
    .strictObject({ ...stageBase, type: z.literal('collect_channels') })
    .describe("Gathers the attacker's damage attributes into channels, unless the hit has a preset channel."),
  z
    .strictObject({
      ...stageBase,
      type: z.literal('per_channel'),
      formula: formula('channel').describe("Computes one channel's new value."),
    })
    .describe("Runs once for each channel. A damage type's resist-formula takes the place of its formula."),
]);

export const pipeline = z.strictObject({
  id: id.describe('Attacks use melee or ranged, abilities spell, and damage over time dot, unless they name another.'),
  description,
  stages: z.array(ref('stages')).describe('The stages, in the order in which they run.'),
});

export const damageType = z.strictObject({
  id: id.describe('The channel that it describes.'),
  description,
  'display-order': z.number().default(0).describe('Lower numbers are shown first.'),
  'display-name': z.string().optional().describe('The name that players see.'),
  display: z.string().optional().describe('How a client formats an amount, such as "{color}{value}".'),
  color: z.string().optional().describe('The colour of an ordinary hit.'),
  'special-color': z.string().optional().describe('The colour of a special hit.'),
  'resist-formula': formula('channel').optional().describe('Replaces the formula of a per_channel stage.'),
});

export type Attribute = z.output<typeof attribute>;
export type Stage = z.output<typeof stage>;
export type Pipeline = z.output<typeof pipeline>;
