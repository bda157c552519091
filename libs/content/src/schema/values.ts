import { z } from 'zod';
import { checkFormulaIn, checkReference, type ReferenceKind, type ScopeName } from './known.js';

export const id = z
  .string()
  .max(128)
  .regex(/^[A-Za-z0-9][\w-]*$/, 'must hold only letters, digits, "_" and "-", and begin with a letter or digit');

/** An id that formulas can spell. */
export const formulaId = z
  .string()
  .max(128)
  .regex(/^[A-Za-z]\w*$/, 'must hold only letters, digits and "_", and begin with a letter, since formulas name it');

export const description = z.string().optional().describe('A description, for players and for other designers.');

export const custom = z
  .record(z.string(), z.unknown())
  .refine((value) => z.json().safeParse(value).success, 'must hold only text, finite numbers, booleans, lists and maps')
  .optional()
  .describe('Any data of your own. Clients get it with the entry.');

/** Gives the schema of an entry the field `custom`, unless it has one. */
export const withCustom = <Schema extends z.ZodType>(schema: Schema): Schema =>
  schema instanceof z.ZodObject && !('custom' in schema.shape) ? (schema.safeExtend({ custom }) as never) : schema;

/** The fields with which every entry that players see begins. */
export const identity = {
  id: id.describe('The name by which saves and other content refer to it.'),
  name: z.string().min(1).describe('The name that players see.'),
  description,
  asset: z.string().optional().describe('The key by which a client finds its art; by default its id.'),
  custom,
};

export const ref = (kind: ReferenceKind) =>
  z.string().superRefine((value, context) => checkReference(kind, value, context));

export const refs = (kind: ReferenceKind) => z.array(ref(kind)).default([]);

export const byAttribute = <T extends z.ZodType>(value: T) =>
  z.record(z.string(), value).superRefine((record, context) => {
    for (const key of Object.keys(record)) checkReference('attributes', key, context, [key]);
  });

export const formula = (scope: ScopeName) =>
  z
    .union([z.number(), z.boolean(), z.string()], 'must be a number or a formula')
    .superRefine((value, context) => checkFormulaIn(scope, value, context));

/** A number, or a formula over `self`, `target` and the rest of a battle's names. */
export const scalable = formula('battle');
export type Scalable = z.output<typeof scalable>;

/** A formula, or else a number that passes a schema. */
export const orFormula = (number: z.ZodNumber) =>
  scalable.superRefine((value, context) => {
    if (typeof value === 'string') return;
    for (const { message } of number.safeParse(value).error?.issues ?? []) context.addIssue(message);
  });

export const seconds = z.number().min(0).max(3600);
export const share = z.number().min(0).max(1);
export const length = z.number().min(0).max(1000);
export const polarity = z.enum(['positive', 'negative', 'neutral']);
export const magic = z.enum(['cursed', 'neutral', 'blessed']).default('neutral');
export type Magic = z.output<typeof magic>;
