import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DistinctIds } from '#protocol';
import { discriminatorOf, nullable, optional, reference, scalar, type Schema, SCHEMA_PREFIX, tagsOf } from './forms.js';
import { candidates, fieldName, itemName, pascalCase } from './names.js';

/** One conversion from zod. */
interface Scope {
  readonly definitions: Record<string, Schema>;
  /** The plugin or the group of operations, whose name settles a collision. */
  readonly owner: string;
  readonly isInput: boolean;
  /** The names of the schemas that are being converted, to which a recursive one refers. */
  readonly open: Map<Schema, string>;
}

/** Marks an object with the zod schema that it came from, until it has a name. */
const SOURCE = 'x-source';
/** zod gives such a key to a recursive schema that has no `id`. */
const UNNAMED = /^__schema\d+$/;

const isTextEnum = ({ enum: values }: Schema) => values?.every((value) => typeof value === 'string') === true;
const hasFields = ({ properties = {} }: Schema) => Object.keys(properties).length > 0;
const pick = (schema: Schema, ...keys: string[]) =>
  Object.fromEntries(Object.entries(schema).filter(([key]) => keys.includes(key)));
const notesOf = (schema: Schema): Schema => pick(schema, 'description', 'default', 'deprecated');

/** Turns zod schemas into JSON Schemas in which every object and every enum has a name. */
export class Schemas {
  readonly named = new Map<string, Schema>();
  private readonly sourceIds = new Map<object, number>();
  /** The first name of each zod object and each set of enum values, which later uses share. */
  private readonly firstNames = new Map<string, string>();

  /** `name` is for the schema itself if it has no `id`. An input has its own name in any case. */
  add(schema: z.ZodType, io: 'input' | 'output', name: string, owner: string): Schema {
    const { properties, $defs: definitions = {} } = z.toJSONSchema(z.object({ schema }), {
      io,
      unrepresentable: 'any',
      metadata: new DistinctIds(),
      override: ({ zodSchema: { _zod }, jsonSchema }) => {
        if (_zod.def.type !== 'object') return;
        if (!this.sourceIds.has(_zod.def)) this.sourceIds.set(_zod.def, this.sourceIds.size);
        jsonSchema[SOURCE] = this.sourceIds.get(_zod.def);
        // A reply may gain fields.
        if (!_zod.def.catchall) delete jsonSchema.additionalProperties;
      },
    });
    const scope = { definitions, owner: pascalCase(owner), isInput: io === 'input', open: new Map() };
    const root = properties!.schema as Schema;
    if (hasFields(root)) return { ...this.define(root, [name], scope), ...notesOf(root) };
    const isEmpty = root.properties && !root.additionalProperties;
    if (isEmpty)
      return { ...this.claim(['Empty'], scope, () => ({ type: 'object', properties: {} })), ...notesOf(root) };
    return this.convert(root, name, scope);
  }

  /** The named schemas that these parts of a document use, however indirectly. */
  usedBy(...parts: unknown[]): Record<string, Schema> {
    const used = new Map<string, Schema>();
    const pattern = new RegExp(`"${SCHEMA_PREFIX}(\\w+)"`, 'g');
    for (const part of parts) {
      for (const [, name] of JSON.stringify(part).matchAll(pattern)) {
        if (used.has(name!)) continue;
        used.set(name!, this.named.get(name!)!);
        parts.push(used.get(name!));
      }
    }
    return Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  private convert(schema: Schema, name: string, scope: Scope): Schema {
    const notes = notesOf(schema);
    if (schema.$ref) {
      const key = schema.$ref.split('/').at(-1)!;
      const target = resolve(schema, scope);
      const wanted = UNNAMED.test(key) ? name : pascalCase(key.replace(/_\d+$/, ''));
      const open = scope.open.get(target);
      if (isClass(target, scope))
        return { ...(open ? reference(open) : this.define(target, [wanted], scope, true)), ...notes };
      // Anything else is written out in place. Where it holds itself, as `z.json()` does, that is any JSON.
      if (open) return notes;
      return { ...this.convert(target, wanted, { ...scope, open: new Map(scope.open).set(target, wanted) }), ...notes };
    }
    const all = Array.isArray(schema.type)
      ? schema.type.map((type) => ({ ...schema, type }))
      : (schema.anyOf ?? schema.oneOf);
    const forms = all?.filter(({ type }) => type !== 'null');
    if (all && forms && (forms.length < all.length || forms.length === 1)) {
      const inner = { ...this.convert(forms.length === 1 ? forms[0]! : { anyOf: forms }, name, scope), ...notes };
      return forms.length < all.length ? nullable(inner) : inner;
    }
    if (!isClass(schema, scope)) return this.body(schema, name, scope);
    const first = this.firstNames.get(sourceOf(schema));
    return { ...this.define(schema, first ? [first, name] : [name], scope), ...notes };
  }

  /** Gives a reference to the schema, under the first of these names that is free or has this very shape. */
  private define(schema: Schema, names: string[], scope: Scope, keepsDescription = false): Schema {
    const result = this.claim(names, scope, (name) => {
      scope.open.set(schema, name);
      const { description: _, default: __, ...body } = this.body(schema, name, scope);
      scope.open.delete(schema);
      return { ...body, ...(keepsDescription && pick(schema, 'description')) };
    });
    const source = sourceOf(schema);
    if (source && !this.firstNames.has(source)) this.firstNames.set(source, result.$ref!.slice(SCHEMA_PREFIX.length));
    return result;
  }

  private claim(names: string[], { owner, isInput }: Scope, build: (name: string) => Schema): Schema {
    const fits = (name: string) => {
      const body = build(name);
      if (!this.named.has(name)) this.named.set(name, body);
      return isDeepStrictEqual({ ...this.named.get(name), description: '' }, { ...body, description: '' });
    };
    const shared = names.slice(0, -1).find(fits);
    if (shared) return reference(shared);
    for (const name of candidates(names.at(-1)!, owner, isInput)) if (fits(name)) return reference(name);
    throw new Error('The list of names has no end.');
  }

  private body(schema: Schema, name: string, scope: Scope): Schema {
    const union = variantsOf(schema, scope);
    if (union) return this.union(union.variants, union.field, name, scope);
    const {
      [SOURCE]: _,
      id: __,
      verbatim,
      properties,
      required,
      items,
      additionalProperties: others,
      ...rest
    } = schema;
    // No generator has a type for a union without a tag, so it is any JSON to them.
    if (schema.anyOf || schema.oneOf || schema.allOf || Array.isArray(schema.type)) return notesOf(schema);
    if (verbatim) return { type: 'object', additionalProperties: true, ...notesOf(schema) };
    if (schema.type === 'array') {
      const item = schema.prefixItems || !items ? {} : this.convert(items as Schema, itemName(name), scope);
      return { ...pick(schema, 'type', 'minItems', 'maxItems'), ...notesOf(schema), items: item };
    }
    if (schema.type !== 'object') return scalar(rest);
    const values = typeof others === 'object' ? this.convert(others, itemName(name), scope) : others;
    const additionalProperties = isDeepStrictEqual(values, {}) ? true : values;
    if (!hasFields(schema))
      return { type: 'object', additionalProperties: additionalProperties ?? true, ...notesOf(schema) };
    const fields = Object.entries(properties!).map(([field, value]) => {
      const converted = this.convert(value as Schema, fieldName(name, field), scope);
      return [field, required?.includes(field) ? converted : optional(converted)] as const;
    });
    return {
      type: 'object',
      properties: Object.fromEntries(fields),
      ...(required?.length && { required }),
      ...(additionalProperties !== undefined && { additionalProperties }),
    };
  }

  /** A base with the fields that all variants have, and a subclass for each: the form that generators know. */
  private union(variants: Schema[], field: string, name: string, scope: Scope): Schema {
    const { properties: first = {}, required = [] } = variants[0]!;
    const common = required.filter((key) =>
      variants.every(
        ({ properties, required }) => required?.includes(key) && isDeepStrictEqual(properties?.[key], first[key]),
      ),
    );
    const part = (properties: object, required: string[], partName: string) =>
      this.body({ type: 'object', properties: properties as Schema['properties'], required }, partName, scope);
    const mapping = variants.flatMap((variant) =>
      tagsOf(variant, field).map((tag) => {
        const own = Object.keys(variant.properties!).filter((key) => key !== field && !common.includes(key));
        const needed = own.filter((key) => variant.required?.includes(key));
        const { $ref } = this.claim([name + pascalCase(tag)], scope, (variantName) => ({
          allOf: [
            reference(name),
            own.length > 0
              ? part(pick(variant.properties!, ...own), needed, variantName)
              : { type: 'object', properties: {} },
          ],
          ...pick(variant, 'description'),
        }));
        return [tag, $ref] as const;
      }),
    );
    const base = part({ [field]: { type: 'string' }, ...pick(first, ...common) }, [field, ...common], name);
    return { ...base, discriminator: { propertyName: field, mapping: Object.fromEntries(mapping) } };
  }
}

const resolve = (schema: Schema, { definitions }: Scope): Schema =>
  schema.$ref ? definitions[schema.$ref.split('/').at(-1)!]! : schema;

const sourceOf = (schema: Schema): string => JSON.stringify(schema.enum ?? schema[SOURCE]) ?? '';

function variantsOf(schema: Schema, scope: Scope) {
  const variants = (schema.oneOf ?? schema.anyOf ?? []).map((variant) => resolve(variant, scope));
  const field = discriminatorOf(variants);
  return field === undefined ? undefined : { variants, field };
}

/** Whether a generator makes a type of its own for this schema. */
const isClass = (schema: Schema, scope: Scope) =>
  hasFields(schema) || isTextEnum(schema) || variantsOf(schema, scope) !== undefined;
