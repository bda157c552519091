// A form for any operation, from the JSON Schema of its input. The server checks the values, and names what is wrong.
import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { z } from 'zod';
import { moment } from '../format.js';
import type { Fields } from '../parts/action.js';

type Schema = z.core.JSONSchema.JSONSchema;

/** Text that may be longer than this gets several lines. */
const LONGEST_LINE = 500;

export interface SchemaField {
  readonly name: string;
  readonly schema: Schema;
  readonly required: boolean;
}

/** A schema with an id stands under `$defs`, and its field only points there. */
export function fieldsOfSchema({ properties = {}, required = [], $defs = {} }: Schema): SchemaField[] {
  return Object.entries(properties as Record<string, Schema>).map(([name, schema]) => ({
    name,
    schema: { ...$defs[schema.$ref?.replace('#/$defs/', '') ?? ''], ...schema },
    required: required.includes(name),
  }));
}

const optionsOf = (schema: Schema) =>
  schema.type === 'boolean' ? [true, false] : schema.const === undefined ? schema.enum : [schema.const];

/** The prefix keeps a field from hiding one of the form element's own members, such as `action`. */
const inputName = (name: string) => `field.${name}`;

const labelOf = (name: string) =>
  name.replaceAll(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (one) => one.toUpperCase());

export function SchemaInput({ name, schema, required }: SchemaField) {
  const { type, format, description, title = labelOf(name), minimum, maximum, maxLength } = schema;
  const placeholder = schema.default === undefined ? undefined : `By default ${JSON.stringify(schema.default)}`;
  const common = { name: inputName(name), label: title, description, required };
  const options = optionsOf(schema)?.map((option) => ({ value: JSON.stringify(option), label: String(option) }));
  if (options) return <NativeSelect {...common} data={[{ value: '', label: placeholder ?? '' }, ...options]} />;

  const typed = { ...common, placeholder };
  if (type === 'integer' || type === 'number')
    return <TextInput {...typed} type="number" step={type === 'integer' ? 1 : 'any'} min={minimum} max={maximum} />;
  if (type !== 'string') return <Textarea {...typed} label={`${title}, as JSON`} rows={3} spellCheck={false} />;
  if (format === 'date-time') return <TextInput {...typed} type="datetime-local" />;
  // No `maxLength` here, since a browser would cut pasted text short without a word.
  return (maxLength ?? 0) > LONGEST_LINE ? <Textarea {...typed} rows={4} /> : <TextInput {...typed} />;
}

function valueOf({ name, schema }: SchemaField, text: string): unknown {
  if (schema.type === 'integer' || schema.type === 'number') return Number(text);
  if (schema.type === 'string' && !optionsOf(schema)) return schema.format === 'date-time' ? moment(text) : text;
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${name}: must be JSON`, { cause });
  }
}

/** An empty field is left out, so that its default applies. */
export const readSchemaFields = (fields: readonly SchemaField[], form: Fields): Record<string, unknown> =>
  Object.fromEntries(
    fields.flatMap((field) => {
      const text = form[inputName(field.name)];
      return text ? [[field.name, valueOf(field, text)]] : [];
    }),
  );
