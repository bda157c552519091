// Formulas over a guild, and over one of its events.
import { z } from 'zod';
import { checkEventName, checkGuildFormula } from './known.js';

export const condition = z
  .union([z.boolean(), z.string()], 'must be a condition, such as "level >= 3"')
  .superRefine((value, context) => checkGuildFormula(value, context));

export const guildFormula = z
  .union([z.number(), z.string()], 'must be a number or a formula')
  .superRefine((value, context) => checkGuildFormula(value, context));

export type GuildFormula = number | boolean | string;

export const eventName = z.string().superRefine(checkEventName);

/** For `superRefine` on an entry: the fields `formulas` may also read the event that its field `on` names. */
export const eventFormulas =
  (...formulas: string[]) =>
  (entry: Readonly<Record<string, unknown>> & { readonly on: string }, context: z.RefinementCtx): void => {
    for (const field of formulas) checkGuildFormula(entry[field], context, entry.on, [field]);
  };
