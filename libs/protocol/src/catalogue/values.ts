import { z } from 'zod';

export const custom = z.record(z.string(), z.unknown()).optional().describe("The designer's own data.");

export const formula = z.union([z.number(), z.boolean(), z.string()]).describe('A value, or the text of a formula.');

export const modifier = z
  .object({
    flat: z.number().optional().describe('Adds to the base.'),
    percentAdd: z.number().optional().describe('Adds to the other such modifiers; 0.25 is +25%.'),
    percentMult: z.number().optional().describe('Multiplies on its own; -0.3 is ×0.7.'),
    set: z.number().optional().describe('The value, whatever the rest come to.'),
  })
  .meta({ id: 'Modifier' });

export const catalogueEntry = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string().optional().describe('With its numbers filled in.'),
    asset: z.string().describe('The key by which a client finds its art.'),
    custom,
  })
  .meta({ id: 'CatalogueEntry' });

export const tooltip = catalogueEntry.pick({ id: true, name: true, description: true }).meta({ id: 'Tooltip' });

export type CatalogueEntry = z.output<typeof catalogueEntry>;
