import { isDeepStrictEqual } from 'node:util';
import { allowingNull, discriminatorOf, nullable, optional, reference, scalar, type Schema, tagsOf } from './forms.js';
import { candidates, fieldName, itemName, pascalCase } from './names.js';
import type { Schemas } from './schemas.js';

/** Marks an object with the zod schema that it came from, until it has a name. */
export const SOURCE = 'x-source';
/** zod gives such a key to a recursive schema that has no `id`. */
const UNNAMED = /^__schema\d+$/;

const pick = (schema: object, ...keys: string[]) =>
  Object.fromEntries(Object.entries(schema).filter(([key]) => keys.includes(key)));
/** What belongs to one use of a schema, and not to its shape. */
const notesOf = (schema: Schema): Schema => pick(schema, 'description', 'default', 'deprecated');
const hasFields = ({ properties = {} }: Schema) => Object.keys(properties).length > 0;
const isTextEnum = ({ enum: values }: Schema) => values?.every((value) => typeof value === 'string') === true;
const keyOf = ({ $ref }: Schema) => $ref!.split('/').at(-1)!;

/** Rewrites one JSON Schema of zod's making, and moves its objects and enums to the named schemas. */
export class Conversion {
  /** The names of the schemas that are being converted, to which a recursive one refers. */
  private readonly open = new Map<Schema, string>();

  constructor(
    private readonly schemas: Schemas,
    private readonly definitions: Record<string, Schema>,
    private readonly owner: string,
    private readonly isInput: boolean,
  ) {}

  /** A whole input, reply or push has a class of its own, unless it has an `id` or no fields. */
  root(schema: Schema, name: string): Schema {
    if (hasFields(schema)) return { ...this.define(schema, name), ...notesOf(schema) };
    if (!schema.properties || schema.additionalProperties) return this.convert(schema, name);
    return { ...this.name(['Empty'], () => this.fields({}, [], '')), ...notesOf(schema) };
  }

  private convert(schema: Schema, name: string): Schema {
    const notes = notesOf(schema);
    if (schema.$ref) return { ...this.follow(schema, name), ...notes };
    const { type, anyOf, oneOf } = schema;
    const all = Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : (anyOf ?? oneOf ?? []);
    const forms = all.filter((form) => form.type !== 'null');
    if (forms.length < all.length || forms.length === 1) {
      const inner = { ...this.convert(forms.length === 1 ? forms[0]! : { anyOf: forms }, name), ...notes };
      return forms.length < all.length ? nullable(inner) : inner;
    }
    if (!this.isClass(schema)) return { ...this.shape(schema, name), ...notes };
    return { ...this.define(schema, name, { mayShare: true }), ...notes };
  }

  private follow(schema: Schema, fallback: string): Schema {
    const target = this.definitions[keyOf(schema)]!;
    const name = UNNAMED.test(keyOf(schema)) ? fallback : pascalCase(keyOf(schema).replace(/_\d+$/, ''));
    const open = this.open.get(target);
    if (this.isClass(target)) return open ? reference(open) : this.define(target, name, { hasId: true });
    // Anything else is written out in place. Where it holds itself, as `z.json()` does, that is any JSON.
    return open ? {} : this.within(target, name, () => this.convert(target, name));
  }

  private within(schema: Schema, name: string, convert: () => Schema): Schema {
    this.open.set(schema, name);
    const result = convert();
    this.open.delete(schema);
    return result;
  }

  /** Whether a generator makes a type of its own for this schema. */
  private isClass(schema: Schema): boolean {
    return hasFields(schema) || isTextEnum(schema) || this.taggedUnion(schema) !== undefined;
  }

  private define(schema: Schema, wanted: string, { mayShare = false, hasId = false } = {}): Schema {
    const { firstNames } = this.schemas;
    const source = JSON.stringify(schema.enum ?? schema[SOURCE]) as string | undefined;
    const first = source && firstNames.get(source);
    const result = this.name(first && mayShare ? [first, wanted] : [wanted], (name) => ({
      ...this.within(schema, name, () => this.shape(schema, name)),
      ...(hasId && pick(schema, 'description')),
    }));
    if (source && !first) firstNames.set(source, keyOf(result));
    return result;
  }

  /** Gives a reference under the first name that is free or has this very shape. Nested names follow from the one tried. */
  private name(names: string[], build: (name: string) => Schema): Schema {
    const tried = candidates(names, this.owner, this.isInput);
    for (;;) {
      const { value: name } = tried.next();
      if (this.schemas.claim(name, build(name))) return reference(name);
    }
  }

  private shape(schema: Schema, name: string): Schema {
    const union = this.taggedUnion(schema);
    if (union) return this.subclasses(union.variants, union.field, name);
    // No generator has a type for a union without a tag, so it is any JSON to them.
    if (schema.anyOf || schema.oneOf || schema.allOf || Array.isArray(schema.type)) return {};
    if (schema.verbatim) return { type: 'object', additionalProperties: true };
    if (schema.type === 'array') {
      const items = schema.items && !schema.prefixItems ? this.convert(schema.items as Schema, itemName(name)) : {};
      return { ...pick(schema, 'type', 'minItems', 'maxItems'), items };
    }
    if (schema.type !== 'object') {
      const { id: _id, description: _description, default: _default, ...rest } = schema;
      return scalar(rest);
    }
    const { properties = {}, required = [], additionalProperties: given } = schema;
    const values = typeof given === 'object' ? this.convert(given, itemName(name)) : given;
    const others = isDeepStrictEqual(values, {}) ? true : values;
    if (!hasFields(schema)) return { type: 'object', additionalProperties: others ?? true };
    return {
      ...this.fields(properties, required, name),
      ...(others !== undefined && { additionalProperties: others }),
    };
  }

  private fields(properties: object, required: string[], name: string): Schema {
    const fields = Object.entries(properties).map(([field, value]: [string, Schema]) => {
      const converted = this.convert(value, fieldName(name, field));
      return [field, allowingNull(required.includes(field) ? converted : optional(converted))] as const;
    });
    return { type: 'object', properties: Object.fromEntries(fields), ...(required.length > 0 && { required }) };
  }

  private taggedUnion({ anyOf = [], oneOf = anyOf }: Schema) {
    const variants = oneOf.map((variant) => (variant.$ref ? this.definitions[keyOf(variant)]! : variant));
    const field = discriminatorOf(variants);
    return field === undefined ? undefined : { variants, field };
  }

  /** A base with the fields that all variants have, and a subclass for each: the form that generators know. */
  private subclasses(variants: Schema[], field: string, name: string): Schema {
    const { properties: first = {}, required = [] } = variants[0]!;
    const common = required.filter((key) =>
      variants.every((one) => one.required?.includes(key) && isDeepStrictEqual(one.properties?.[key], first[key])),
    );
    const mapping = variants.flatMap((variant) => {
      const isOwn = (key: string) => key !== field && !common.includes(key);
      const own = pick(variant.properties!, ...Object.keys(variant.properties!).filter(isOwn));
      const subclass = (subclassName: string) => ({
        allOf: [reference(name), this.fields(own, variant.required!.filter(isOwn), subclassName)],
        ...pick(variant, 'description'),
      });
      return tagsOf(variant, field).map(
        (tag) => [tag, this.name([name + (pascalCase(tag) || 'Variant')], subclass).$ref] as const,
      );
    });
    const base = this.fields({ [field]: { type: 'string' }, ...pick(first, ...common) }, [field, ...common], name);
    return { ...base, discriminator: { propertyName: field, mapping: Object.fromEntries(mapping) } };
  }
}
