// Generated clients send `null` for each field that they leave unset, and times with an offset from UTC.
import { z } from 'zod';
import { isObject } from './json.js';

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;

const withOffset = z.iso.datetime({ offset: true });

const defOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;
const accepts = (schema: Schema, value: unknown) => z.safeParse(schema, value).success;
const meansAbsent = (schema: Schema) => !accepts(schema, null) && accepts(schema, undefined);
const shapeOf = (schema: Schema) => (schema instanceof z.ZodObject ? schema.shape : {});

/** `mayDrop` is asked about a null under a key that has no schema. */
function normalizeFields(
  value: Fields,
  schemaOf: (key: string) => Schema | undefined,
  mayDrop: (key: string) => boolean,
) {
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const schema = schemaOf(key);
    if (inner === null) return (schema ? meansAbsent(schema) : mayDrop(key)) ? [] : [[key, null]];
    return [[key, schema ? normalize(schema, inner) : inner]];
  });
  return Object.fromEntries(entries) as Fields;
}

/** A generator may merge a union's objects into one class, which then sends the fields of the other options as null. */
function normalizeUnion({ options, discriminator }: z.core.$ZodUnionDef & { discriminator?: string }, value: unknown) {
  const mayDrop = (key: string) => options.some((option) => Object.hasOwn(shapeOf(option), key));
  const tagOf = (option: Schema) => shapeOf(option)[discriminator ?? ''] as Schema | undefined;
  const tagged = isObject(value) && options.find((one) => tagOf(one) && accepts(tagOf(one)!, value[discriminator!]));
  if (tagged) return normalize(tagged, value, mayDrop);
  if (options.some((option) => accepts(option, value))) return value;
  for (const option of options) {
    const normal = normalize(option, value, mayDrop);
    if (accepts(option, normal)) return normal;
  }
  return value;
}

/**
 * Leaves out, at any depth, each null that stands for an optional field which gives null no meaning of its own, and
 * writes times in UTC. All else stays, for the schema to judge.
 */
export function normalize(schema: Schema, value: unknown, mayDrop = (_key: string) => false): unknown {
  const def = defOf(schema);
  if ('innerType' in def) return normalize(def.innerType, value, mayDrop);
  switch (def.type) {
    case 'object': {
      const schemaOf = (key: string) => (Object.hasOwn(def.shape, key) ? def.shape[key] : def.catchall);
      const known = (key: string) => (schemaOf(key) instanceof z.ZodNever ? undefined : schemaOf(key));
      return isObject(value) ? normalizeFields(value, known, mayDrop) : value;
    }
    case 'record':
      return isObject(value) ? normalizeFields(value, () => def.valueType, mayDrop) : value;
    case 'array':
      return Array.isArray(value) ? value.map((item) => normalize(def.element, item)) : value;
    case 'tuple': {
      const itemAt = (place: number) => def.items[place] ?? def.rest ?? z.unknown();
      return Array.isArray(value) ? value.map((item, place) => normalize(itemAt(place), item)) : value;
    }
    case 'union':
      return normalizeUnion(def, value);
    case 'intersection':
      return normalize(def.right, normalize(def.left, value, mayDrop), mayDrop);
    case 'pipe':
      return normalize(def.in instanceof z.ZodTransform ? def.out : def.in, value, mayDrop);
    case 'lazy':
      return normalize(def.getter(), value, mayDrop);
    case 'string':
      return schema instanceof z.ZodISODateTime && accepts(withOffset, value)
        ? new Date(value as string).toISOString()
        : value;
    default:
      return value;
  }
}
