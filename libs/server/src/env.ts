import type { z } from 'zod';

/** An environment variable that a plugin reads. */
export interface EnvVariable<Value = unknown> {
  readonly name: string;
  /** It is given the variable's text once, at the start, and never an empty one. */
  readonly schema: z.ZodType<Value, string>;
}

/** Name the result in the plugin's `env`, and read it in a handler with `env(variable)`. */
export const defineEnv = <Value>(name: string, schema: z.ZodType<Value, string>): EnvVariable<Value> => ({
  name,
  schema,
});
