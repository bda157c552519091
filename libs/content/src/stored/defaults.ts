import { z } from 'zod';
import { isRecord } from '../plain-values.js';

type Schema = z.core.$ZodType;

/** The option of a union that a value was parsed by. A tag decides alone, since newer checks may refuse the value. */
function optionFor(union: z.core.$ZodUnion, value: object): Schema | undefined {
  const { def } = union._zod;
  if (!('discriminator' in def)) return def.options.find((option) => z.safeParse(option, value).success);
  const key = def.discriminator as string;
  const tag = (value as Record<string, string>)[key];
  return def.options.find((option) => option._zod.propValues?.[key]?.has(tag));
}

/**
 * Adds, in place and at any depth, the defaults that a schema has gained since it parsed a value. Parsing again would
 * also apply today's checks and transforms, which must not refuse or change what is stored.
 */
export function fillDefaults(schema: Schema | undefined, value: unknown): void {
  if (!schema || typeof value !== 'object' || value === null) return;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return fillDefaults(def.innerType, value);
  switch (def.type) {
    case 'object':
      if (!isRecord(value)) return;
      for (const [key, field] of Object.entries(def.shape)) {
        if (Object.hasOwn(value, key)) fillDefaults(field, value[key]);
        else if (field._zod.def.type !== 'optional') {
          const { data } = z.safeParse(field, undefined);
          if (data !== undefined) value[key] = data;
        }
      }
      return;
    case 'array':
      return Object.values(value).forEach((item) => fillDefaults(def.element, item));
    case 'tuple':
      return Object.values(value).forEach((item, place) =>
        fillDefaults(def.items[place] ?? def.rest ?? undefined, item),
      );
    case 'record':
      return Object.values(value).forEach((item) => fillDefaults(def.valueType, item));
    case 'union':
      return fillDefaults(optionFor(schema as z.core.$ZodUnion, value), value);
    case 'intersection':
      return [def.left, def.right].forEach((side) => fillDefaults(side, value));
    case 'lazy':
      return fillDefaults(def.getter(), value);
    case 'pipe':
      // One end of a pipe is usually a bare transform, which has no fields.
      return fillDefaults(def.out._zod.def.type === 'transform' ? def.in : def.out, value);
    default:
      return;
  }
}
