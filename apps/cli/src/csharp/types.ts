// The classes of Types.g.cs.
import type { Schema } from '#gateway/openapi';
import { memberScope, type Scope } from './names.js';
import { block, type Lines, literal, sourceFile, spaced, summary } from './syntax.js';
import { isNullable, type TypeNames } from './type-names.js';

interface Discriminator {
  propertyName: string;
  mapping: Record<string, string>;
}

const OTHER_FIELDS = [
  summary('The fields that have no property here, or null if there are none.'),
  '[Preserve, JsonExtensionData]',
  'public IDictionary<string, JToken> OtherFields { get; set; }',
];

/** The reserved members of any class. */
const scopeOf = (className: string, ...taken: string[]) => memberScope(className, 'OtherFields', 'Converter', ...taken);

function describe(schema: Schema, types: TypeNames): Lines {
  const { description, default: fallback } = schema;
  return summary(
    description,
    types.target(schema)?.enum && `\`${types.declareTarget(schema)}\` has the known values.`,
    fallback !== undefined && `By default \`${JSON.stringify(fallback)}\`.`,
    schema['x-null-differs'] === true && 'Once it is set, it is sent, even as null.',
  );
}

/** A null is left out, unless the field is required or null has a meaning of its own there. */
function property(field: string, name: string, schema: Schema, isRequired: boolean, types: TypeNames): Lines {
  const type = types.of(schema);
  const nullDiffers = schema['x-null-differs'] === true;
  const sendsNull = nullDiffers || (isRequired && (isNullable(schema) || type === 'JToken'));
  const nulls = sendsNull ? ', NullValueHandling = NullValueHandling.Include' : '';
  const head = [describe(schema, types), `[Preserve, JsonProperty(${literal(field)}${nulls})]`];
  if (!nullDiffers) return [head, `public ${type} ${name} { get; set; }`];
  return [
    head,
    `public ${type} ${name} { get { return valueOf${name}; } set { valueOf${name} = value; isSet${name} = true; } }`,
    `${type} valueOf${name};`,
    `bool isSet${name};`,
    `[Preserve] public bool ShouldSerialize${name}() => isSet${name};`,
  ];
}

function properties({ properties: fields = {}, required = [] }: Schema, scope: Scope, types: TypeNames) {
  const names = new Map(Object.keys(fields).map((field) => [field, scope.claim(field)]));
  const lines = Array.from(names, ([field, name]) =>
    property(field, name, fields[field] as Schema, required.includes(field), types),
  );
  return { names, lines };
}

function constants(name: string, { enum: values = [] }: Schema): Lines {
  const scope = memberScope(name);
  const lines = values.map(String).map((value) => `public const string ${scope.claim(value)} = ${literal(value)};`);
  return block(`public static class ${name}`, lines);
}

function converter(name: string, { propertyName }: Discriminator, variants: { tag: string; name: string }[]): Lines {
  const cases = variants.map((variant) => `case ${literal(variant.tag)}: return new ${variant.name}();`);
  const members = [
    [`protected override string TagField => ${literal(propertyName)};`],
    block(
      'protected override object Create(string tag)',
      block('switch (tag)', [cases, `default: return new ${name}();`]),
    ),
  ];
  return ['[Preserve]', block('internal sealed class Converter : UnionConverter', spaced(members))];
}

/** A base class, which also stands for the variants that a newer server may add, and a subclass for each known one. */
function union(name: string, schema: Schema, types: TypeNames): Lines {
  const discriminator = schema.discriminator as Discriminator;
  const scope = scopeOf(name);
  const common = properties(schema, scope, types);
  const variants = Object.entries(discriminator.mapping).map(([tag, $ref]) => ({
    tag,
    name: types.declareTarget({ $ref }),
    schema: types.target({ $ref })!,
  }));
  const subclasses = variants.map((variant) => {
    const own = properties(variant.schema.allOf![1]!, scopeOf(variant.name, ...scope.names), types);
    const tagProperty = common.names.get(discriminator.propertyName)!;
    const constructor = `public ${variant.name}() { ${tagProperty} = ${literal(variant.tag)}; }`;
    const body = spaced([[constructor], ...own.lines]);
    return [summary(variant.schema.description), '[Preserve]', block(`public class ${variant.name} : ${name}`, body)];
  });
  const base = spaced([...common.lines, OTHER_FIELDS, converter(name, discriminator, variants)]);
  return spaced([
    [`[Preserve, JsonConverter(typeof(${name}.Converter))]`, block(`public class ${name}`, base)],
    ...subclasses,
  ]);
}

function declaration(key: string, types: TypeNames): Lines {
  const [name, schema] = [types.declare(key), types.schemas[key]!];
  // A variant is declared with its union.
  if (schema.allOf) return [];
  if (schema.enum) return [summary(schema.description), constants(name, schema)];
  if (schema.discriminator) return [summary(schema.description), union(name, schema, types)];
  const members = [...properties(schema, scopeOf(name), types).lines, schema.additionalProperties ? OTHER_FIELDS : []];
  return [summary(schema.description), '[Preserve]', block(`public class ${name}`, spaced(members))];
}

function aotCollections({ collections }: TypeNames): Lines {
  const creations = [...collections].toSorted().map((type) => `new ${type}();`);
  return [
    summary('Json.NET makes these by reflection, and IL2CPP compiles only the generic types that some code names.'),
    '[Preserve]',
    block('internal static class AotCollections', ['[Preserve]', block('static void Name()', creations)]),
  ];
}

/** Declares each type that has been used so far, and those that they use. */
export function typesFile(types: TypeNames): string {
  const declared = new Map<string, Lines>();
  for (const key of types.used) declared.set(key, declaration(key, types));
  const declarations = [...declared.keys()].toSorted().map((key) => declared.get(key)!);
  return sourceFile(
    ['System', 'System.Collections.Generic', 'Newtonsoft.Json', 'Newtonsoft.Json.Linq'],
    [...declarations, aotCollections(types)],
  );
}
