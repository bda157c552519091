import type { z } from 'zod';

/** An environment variable that a plugin reads. */
export interface EnvVariable<Value = unknown> {
  readonly name: string;
  /** Parses the variable's text, once at startup. An empty variable counts as unset, and is not parsed. */
  readonly schema: z.ZodType<Value, string>;
}

/** Name the result in the plugin's `env`, and read it in a handler with `env(variable)`. */
export const defineEnv = <Value>(name: string, schema: z.ZodType<Value, string>): EnvVariable<Value> => ({
  name,
  schema,
});
