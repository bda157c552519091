import type { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

const SCALARS: Record<string, string> = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  null: 'null',
};

export const comment = (text: string | undefined, indent: string): string =>
  text ? `${indent}/** ${text.replaceAll('*/', '*\\/')} */\n` : '';

export const propertyName = (name: string): string => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name));

export interface Printing {
  readonly io: 'input' | 'output';
  /** The type's name for a key of `$defs`. */
  nameOf(key: string): string;
}

/** Writes a JSON Schema that zod has made as a TypeScript type. */
export function printType(schema: Schema | boolean, printing: Printing, indent = ''): string {
  if (typeof schema === 'boolean') return schema ? 'unknown' : 'never';
  const inner = (one: Schema | boolean) => printType(one, printing, indent);
  const { $ref, type, anyOf, oneOf = anyOf, allOf, prefixItems, items = true } = schema;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if ($ref) return printing.nameOf($ref.split('/').at(-1)!);
  if (schema.verbatim) return printing.io === 'input' ? 'object' : '{ [key: string]: unknown }';
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (oneOf) return oneOf.map(inner).join(' | ');
  if (allOf) return allOf.map((one) => `(${inner(one)})`).join(' & ');
  if (Array.isArray(type)) return type.map((one) => inner({ ...schema, type: one })).join(' | ');
  if (type === 'object') return printObject(schema, printing, indent);
  if (type !== 'array') return SCALARS[type ?? ''] ?? 'unknown';
  if (prefixItems) return `[${prefixItems.map(inner).join(', ')}]`;
  const item = inner(items as Schema);
  return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`;
}

function printObject(schema: Schema, printing: Printing, indent: string): string {
  const { properties, required = [], additionalProperties: others = !properties } = schema;
  const deeper = `${indent}  `;
  const lines = Object.entries(properties ?? {}).map(([name, field]) => {
    const type = printType(field, printing, deeper);
    const line = required.includes(name) ? `: ${type}` : `?: ${type} | undefined`;
    return `${comment((field as Schema).description, deeper)}${deeper}${propertyName(name)}${line};\n`;
  });
  if (lines.length === 0) return `{ [key: string]: ${printType(others, printing, indent)} }`;
  return `{\n${lines.join('')}${others ? `${deeper}[key: string]: unknown;\n` : ''}${indent}}`;
}
