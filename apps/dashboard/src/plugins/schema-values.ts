// Turns the form of `SchemaFields` into an operation's input. Each control is named by its path.
import { isoTimeOf, words } from '../format.js';
import type { Fields } from '../parts/action.js';
import { controlOf, type Field, fieldsOf, type Resolved, variantsOf } from './schema.js';

/** The root keeps a field from hiding one of the form element's own members, such as `action`. */
export const ROOT = 'field';
export const pathTo = (path: string, name: string) => `${path}.${encodeURIComponent(name).replaceAll('.', '%2E')}`;
/** The box that sends null for a field, where that differs from leaving it out. */
export const nullBox = (path: string) => `${path}#null`;
export const keyBox = (path: string) => `${path}#key`;

function readJson({ name }: Field, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${words(name)} must be JSON.`, { cause });
  }
}

function readMap({ name, schema }: Field, rows: readonly string[], form: Fields) {
  const value = { name, schema: schema.inner(schema.additionalProperties), required: true };
  const keys = rows.map((row) => form[keyBox(row)]!);
  const twice = keys.find((key, place) => keys.indexOf(key) < place);
  if (twice !== undefined) throw new Error(`${words(name)} names "${twice}" twice.`);
  return Object.fromEntries(rows.map((row, place) => [keys[place], readField(value, row, form)]));
}

/** What a required field means by an empty control. */
function blankOf(schema: Resolved): unknown {
  return schema.isNullable ? null : { text: '', list: [], map: {} }[controlOf(schema) as string];
}

/** Gives undefined for an optional field that was left empty, so that its default applies. */
function readField(field: Field, path: string, form: Fields): unknown {
  const { name, schema, required } = field;
  const text = form[path];
  if (form[nullBox(path)]) return null;
  if (!text) return required ? blankOf(schema) : undefined;
  const rows = text.split(',').map((row) => pathTo(path, row));
  switch (controlOf(schema)) {
    case 'text':
      return text;
    case 'time':
      return isoTimeOf(text);
    case 'integer':
    case 'number':
      return Number(text);
    case 'object':
      return readFields(fieldsOf(schema), form, path);
    case 'variant': {
      const { tag, forms } = variantsOf(schema)!;
      return { ...readFields(fieldsOf(forms.get(text)!), form, path), [tag]: readJson(field, text) };
    }
    case 'list':
      return rows.map((row) => readField({ name, schema: schema.inner(schema.items), required: true }, row, form));
    case 'map':
      return readMap(field, rows, form);
    default:
      return readJson(field, text);
  }
}

export function readFields(fields: readonly Field[], form: Fields, path = ROOT): Record<string, unknown> {
  const entries = fields.map((field) => [field.name, readField(field, pathTo(path, field.name), form)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
