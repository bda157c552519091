import type { z } from 'zod';

/**
 * A key-value store that belongs to one actor. Entries are read and written one at a time, so it can hold far more than
 * a state.
 */
export interface Collection<Value> {
  readonly name: string;
  readonly schema: z.ZodType<Value>;
}

/** Use the result with `get`, `list`, `put` and `remove`. The name is stored, so it must never change. */
export const defineCollection = <Value>(name: string, schema: z.ZodType<Value>): Collection<Value> => ({
  name,
  schema,
});
