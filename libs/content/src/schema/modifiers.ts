import { z } from 'zod';
import { byAttribute, refs, scalable } from './values.js';

const modifiersOf = <T extends z.ZodType>(value: T) =>
  byAttribute(
    z.preprocess(
      (input) => (typeof input === 'object' ? input : { flat: input }),
      z.strictObject({
        flat: value.optional().describe('Adds to the base.'),
        percentAdd: value.optional().describe('Adds to the other percentAdd modifiers; 0.25 is +25%.'),
        percentMult: value.optional().describe('Multiplies on its own; -0.3 is ×0.7.'),
        set: value.optional().describe('The value, whatever the rest come to. The latest wins.'),
      }),
    ),
  ).describe('Changes to attributes, by attribute id. A bare value is flat.');

export const scalableModifiers = modifiersOf(scalable);

/** What a relic, perk, item, artifact or guildmaster gives to a unit. */
export const grants = {
  modifiers: modifiersOf(z.number()).default({}),
  passiveIds: refs('effects').describe('Effects put on the unit before the battle begins.'),
  abilityIds: refs('abilities').describe('Abilities given to the unit, the most urgent first.'),
};

export type Grants = z.output<z.ZodObject<typeof grants>>;
