// Deadlines are checked by the command, and not by the gateway, so that a repeat of a change which was made in time
// still gets its stored answer.
import { z } from 'zod';
import { type Operation, Problem } from '#protocol';

/** The places of an input's deadlines. A `*` stands for every element of a list or a map. */
function deadlinePaths(schema: z.core.$ZodType, outer: readonly z.core.$ZodType[] = []): string[][] {
  if (z.globalRegistry.get(schema)?.['x-deadline']) return [[]];
  // A schema may be recursive.
  if (outer.includes(schema)) return [];
  const inside = (inner: z.core.$ZodType, ...key: string[]) =>
    deadlinePaths(inner, [...outer, schema]).map((path) => [...key, ...path]);
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'object') return Object.entries(def.shape).flatMap(([key, field]) => inside(field, key));
  if (def.type === 'array') return inside(def.element, '*');
  if (def.type === 'record') return inside(def.valueType, '*');
  if (def.type === 'union') return def.options.flatMap((option) => inside(option));
  return 'innerType' in def ? inside(def.innerType) : [];
}

function valuesAt(value: unknown, [key, ...rest]: readonly string[]): unknown[] {
  if (key === undefined) return [value];
  if (typeof value !== 'object' || value === null) return [];
  const inner = key === '*' ? Object.values(value) : [(value as Record<string, unknown>)[key]];
  return inner.flatMap((one) => valuesAt(one, rest));
}

/** Returns a function that refuses this operation's input if a `deadline` in it has passed. */
export function deadlineCheck({ input: schema, method }: Operation): (input: unknown, now: number) => void {
  const paths = method === 'GET' ? [] : deadlinePaths(schema);
  return (input, now) => {
    for (const path of paths) {
      const past = valuesAt(input, path).find((time) => typeof time === 'string' && Date.parse(time) <= now);
      if (past)
        throw new Problem('invalid_input', `${path.join('.')}: must be in the future, and ${past as string} is past`);
    }
  };
}
