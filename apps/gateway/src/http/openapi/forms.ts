// JSON Schema can say one thing in several ways. These are the forms that code generators understand.
import type { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

export const SCHEMA_PREFIX = '#/components/schemas/';
export const reference = (name: string): Schema => ({ $ref: SCHEMA_PREFIX + name });

export function nullable(schema: Schema): Schema {
  const { $ref, ...notes } = schema;
  if ($ref) return { oneOf: [{ $ref }, { type: 'null' }], ...notes };
  if (!schema.type || isNullable(schema)) return schema;
  const { const: only, ...rest } = schema;
  return { ...rest, type: [schema.type, 'null'] as never, ...(only !== undefined && { 'x-values': [only] }) };
}

export const isNullable = ({ type, oneOf }: Schema): boolean =>
  [type].flat().includes('null') || oneOf?.some(isNullable) === true;

/**
 * A generated class sends and reads 0 or `false` for a missing field, unless the field is nullable. The server takes
 * null as absent, but for the fields that are marked here.
 */
export const optional = (schema: Schema): Schema =>
  isNullable(schema) ? { ...schema, 'x-null-differs': true } : nullable(schema);

/** A field for any JSON must say that this includes null, or NSwag's class refuses to read one. */
export const allowingNull = (field: Schema): Schema =>
  field.type || field.$ref || field.oneOf ? field : { oneOf: [{ not: { type: 'null' } }, { type: 'null' }], ...field };

const INT32 = 2 ** 31;

/** NSwag writes an enum of numbers as code that does not compile, so it is given as its range, and in words. */
function numberEnum({ enum: values = [], description = '', ...rest }: Schema): Schema {
  const numbers = values.map(Number);
  return {
    ...rest,
    type: numbers.every(Number.isInteger) ? 'integer' : 'number',
    minimum: Math.min(...numbers),
    maximum: Math.max(...numbers),
    description: `${description} One of ${numbers.join(', ')}.`.trim(),
    'x-values': numbers,
  };
}

export function scalar(schema: Schema): Schema {
  if (schema.enum && schema.type !== 'string')
    return schema.type === 'number' ? scalar(numberEnum(schema)) : { type: schema.type };
  const result = { ...schema };
  if (result.format === 'uuid' || result.format === 'date-time') delete result.pattern;
  if (result.type === 'number') result.format = 'double';
  if (result.type !== 'integer') return result;
  const { exclusiveMinimum, minimum = exclusiveMinimum ?? -Infinity, maximum = Infinity } = result;
  result.format = Number(minimum) >= -INT32 && maximum < INT32 ? 'int32' : 'int64';
  if (minimum === Number.MIN_SAFE_INTEGER || minimum === -INT32) delete result.minimum;
  if (maximum === Number.MAX_SAFE_INTEGER || maximum === INT32 - 1) delete result.maximum;
  return result;
}

/** The field whose text tells these objects apart, if they have one. */
export function discriminatorOf(variants: readonly Schema[]): string | undefined {
  return Object.keys(variants[0]?.properties ?? {}).find((field) => {
    const values = variants.map((variant) => tagsOf(variant, field));
    const all = values.flat();
    const isRequired = variants.every(({ required }) => required?.includes(field));
    return isRequired && values.every(({ length }) => length > 0) && new Set(all).size === all.length;
  });
}

export function tagsOf({ properties }: Schema, field: string): string[] {
  const { const: only, enum: values = [only] } = (properties?.[field] ?? {}) as Schema;
  return values.filter((value) => typeof value === 'string');
}
