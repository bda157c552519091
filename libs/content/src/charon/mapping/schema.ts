// The mapping file, which says what a project's own collections and fields are in a pack.
import { z } from 'zod';
import { id } from '../../schema/values.js';

/** Where one field of an entry gets its value. */
export type Source =
  | string
  | number
  | boolean
  | Source[]
  | { constant: unknown }
  | { from: string; values: Record<string, unknown> }
  | { each: string; unless?: string; key: string; value: Source }
  | { each: string; unless?: string; fields: Record<string, Source> };

const each = { each: z.string(), unless: z.string().optional() };

const source: z.ZodType<Source> = z.lazy(() =>
  z.union(
    [
      z.string(),
      z.number(),
      z.boolean(),
      z.array(source),
      z.strictObject({ constant: z.unknown().nonoptional() }),
      z.strictObject({ from: z.string(), values: z.record(z.string(), z.unknown()) }),
      z.strictObject({ ...each, fields: z.record(z.string(), source) }),
      z.strictObject({ ...each, key: z.string(), value: source }),
    ],
    'must be a field, a formula, a number, a list, or a map with "constant", "from" or "each"',
  ),
);

export const mappingFile = z.strictObject({
  names: z.record(z.string(), id).default({}),
  collections: z
    .record(z.string(), z.strictObject({ kind: z.string(), fields: z.record(z.string(), source).default({}) }))
    .default({}),
});

export type MappingFile = z.output<typeof mappingFile>;
