import type { z } from 'zod';

/** Entries under keys, stored beside an actor's state. Each is read and written by itself, so there may be many. */
export interface Collection<Value> {
  readonly name: string;
  readonly schema: z.ZodType<Value>;
}

export const defineCollection = <Value>(name: string, schema: z.ZodType<Value>): Collection<Value> => ({
  name,
  schema,
});
