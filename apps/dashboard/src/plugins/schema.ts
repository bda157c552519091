// Reads the JSON Schemas of a plugin's operations and state.
import type { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

/** A schema with its references followed and its null taken out. */
export interface Resolved extends Schema {
  readonly isNullable: boolean;
  /** Resolves a schema inside it. */
  readonly inner: (schema: unknown) => Resolved;
}

export interface Field {
  readonly name: string;
  readonly schema: Resolved;
  readonly required: boolean;
}

/** A schema with an id, or one that holds itself, stands under `$defs`, and its field only points there. */
export function resolve(given: unknown, root = given as Schema): Resolved {
  const { $ref, ...own } = (typeof given === 'object' && given ? given : {}) as Schema;
  const target = $ref === '#' ? root : root?.$defs?.[$ref?.replace('#/$defs/', '') ?? ''];
  const { anyOf, oneOf, ...schema } = { ...target, ...own } as Schema;
  const forms = anyOf ?? oneOf ?? [];
  const others = forms.filter(({ type }) => type !== 'null');
  const types = [schema.type ?? []].flat();
  const isNullable = others.length < forms.length || types.includes('null');
  const inner = (one: unknown) => resolve(one, root);
  if (others.length === 1) return { ...inner(others[0]), ...schema, isNullable, inner };
  const [type, ...further] = types.filter((one) => one !== 'null');
  return {
    ...schema,
    type: further.length > 0 ? undefined : type,
    anyOf: others.length > 0 ? others : undefined,
    isNullable,
    inner,
  };
}

export const fieldsOf = ({ properties = {}, required = [], inner }: Resolved): Field[] =>
  Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: inner(schema),
    required: required.includes(name),
  }));

/** The values to choose among, if they are few and known. */
export function optionsOf(schema: Resolved): unknown[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true, false];
  const ofForms = schema.anyOf?.map((form) => optionsOf(schema.inner(form)));
  return ofForms?.every(Boolean) ? ofForms.flat() : undefined;
}

/** For a union of objects that one field tells apart: that field, and each object by its value there. */
export function variantsOf({ anyOf, inner }: Resolved) {
  const forms = anyOf?.map(inner) ?? [];
  const tagIn = (form: Resolved, name: string) => inner(form.properties?.[name]).const;
  const tag = Object.keys(forms[0]?.properties ?? {}).find((name) =>
    forms.every((form) => tagIn(form, name) !== undefined),
  );
  return tag === undefined
    ? undefined
    : { tag, forms: new Map(forms.map((form) => [JSON.stringify(tagIn(form, tag)), form])) };
}

/** The kind of control that edits a value. */
export function controlOf(schema: Resolved) {
  const { type, properties, additionalProperties, items, prefixItems, format } = schema;
  if (optionsOf(schema)) return 'choice';
  if (variantsOf(schema)) return 'variant';
  if (type === 'string') return format === 'date-time' ? 'time' : 'text';
  if (type === 'integer' || type === 'number') return type;
  if (type === 'array' && items && !prefixItems) return 'list';
  if (type !== 'object') return 'json';
  if (Object.keys(properties ?? {}).length > 0) return 'object';
  return Object.keys(additionalProperties || {}).length > 0 ? 'map' : 'json';
}
