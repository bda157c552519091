import { z } from 'zod';
import { LIMITS } from './limits.js';

/** The one schema for text from outside: it refuses what PostgreSQL cannot store. */
export const text = (min: number, max: number) =>
  z
    .string()
    .min(min)
    .max(max)
    .refine((value) => !value.includes('\0'), 'must not hold a NUL character')
    .refine((value) => value.isWellFormed(), 'must not hold half of a surrogate pair');

/** Text that is not blank: spaces and invisible characters alone are refused. */
export const visibleText = (min: number, max: number) =>
  text(min, max).refine((value) => !/^[\s\p{Default_Ignorable_Code_Point}\u2800]+$/u.test(value), 'must not be blank');

export const contentId = text(1, 128);
/** A label on one line, such as that of a role. For a name that must be unique, see `publicName`. */
export const displayName = (min: number, max: number) =>
  text(min, max)
    .refine((value) => !/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u.test(value), 'must not hold control or formatting characters')
    .refine((value) => value === value.trim(), 'must not begin or end with a space');

export const uuid = z.uuid().toLowerCase();
export const timestamp = z.iso.datetime();
export const amounts = z.record(z.string(), z.int());
export const goods = amounts.describe('Amounts by asset: a currency, or a kind and an id, as in `relic:ID`.');
export const positiveAmounts = z
  .record(contentId, z.int().positive())
  .refine((record) => Object.keys(record).length > 0, 'must not be empty');
export const nothing = z.strictObject({});
export const done = z.object({});
export const idempotencyKey = text(1, LIMITS.idempotencyKeyLength);
export const pageSize = z.int().min(1).max(LIMITS.pageSize).default(50);
export const rankingCursor = z
  .string()
  .regex(/^-?\d{1,16}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(_\d{1,15})?$/, 'must be the `next` of a page');

/** A JSON object on the wire. Inside the server it stays the text that was sent, so no digit or key moves. */
export const verbatimObject = z.string().startsWith('{', 'must be a JSON object').meta({ verbatim: true });

export const clientVersion = z
  .string('must be text, so put it in quotes')
  .regex(/^\d{1,9}(\.\d{1,9}){0,3}$/, 'must be up to four numbers, as in "1.12.0"');

export const locale = text(1, 64).optional().describe("`pt-BR` falls back on `pt`, and then on the pack's own words.");
