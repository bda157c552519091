import { z } from 'zod';
import { byAttribute, refs, scalable } from './values.js';

const modifiersOf = <T extends z.ZodType>(value: T) =>
  byAttribute(
    z.preprocess(
      (input) => (typeof input === 'object' ? input : { flat: input }),
      z.strictObject({
        flat: value.optional().describe('Is added to the base value.'),
        percentAdd: value
          .optional()
          .describe('A share that is summed with the other `percentAdd` modifiers: 0.25 is +25%.'),
        percentMult: value.optional().describe('A share that multiplies the value separately: -0.3 is ×0.7.'),
        set: value
          .optional()
          .describe('Overrides the value, whatever the other modifiers say. If several set it, the latest wins.'),
      }),
    ),
  ).describe('Changes to attributes, by attribute id. A bare value is short for `flat`.');

export const scalableModifiers = modifiersOf(scalable);

/** What a relic, perk, item, artifact or guildmaster gives to a unit. */
export const grants = {
  modifiers: modifiersOf(z.number()).default({}),
  passiveIds: refs('effects').describe('Effects put on the unit before the battle begins.'),
  abilityIds: refs('abilities').describe('Abilities given to the unit, the most urgent first.'),
};

export type Grants = z.output<z.ZodObject<typeof grants>>;
