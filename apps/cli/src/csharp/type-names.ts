import { type Schema, SCHEMA_PREFIX } from '#gateway/openapi';
import type { Scope } from './names.js';

const SCALARS: Record<string, string> = {
  string: 'string',
  'string date-time': 'DateTimeOffset',
  boolean: 'bool',
  integer: 'long',
  'integer int32': 'int',
  number: 'double',
};

const keyOf = (reference: string) => reference.slice(SCHEMA_PREFIX.length);
const isNull = ({ type }: Schema) => [type].flat().includes('null');

export const isNullable = (schema: Schema): boolean => isNull(schema) || schema.oneOf?.some(isNull) === true;

/** Gives the C# type of each schema, and remembers which named ones must therefore be declared. */
export class TypeNames {
  /** By key. It grows while it is read, since a declaration names further types. */
  readonly used = new Set<string>();
  readonly collections = new Set<string>();
  private readonly names: Map<string, string>;

  constructor(
    readonly schemas: Record<string, Schema>,
    scope: Scope,
  ) {
    // Those that must be renamed go last, so that they take no name that another has by right.
    const reserved = new Set(scope.names);
    const keys = Object.keys(schemas).toSorted((a, b) => Number(reserved.has(a)) - Number(reserved.has(b)));
    this.names = new Map(keys.map((key) => [key, scope.claim(key)]));
  }

  /** The named schema to which this one refers, if any. */
  target({ $ref, oneOf }: Schema): Schema | undefined {
    return oneOf ? this.target(oneOf[0]!) : $ref === undefined ? undefined : this.schemas[keyOf($ref)];
  }

  /** The name of the class that is declared for a named schema. */
  declare(key: string): string {
    this.used.add(key);
    return this.names.get(key)!;
  }

  declareTarget({ $ref, oneOf }: Schema): string {
    return oneOf ? this.declareTarget(oneOf[0]!) : this.declare(keyOf($ref!));
  }

  /** An enum is text, so that a newer server's values can be read. Its class holds constants. */
  of(schema: Schema): string {
    const target = this.target(schema);
    if (target) {
      const name = this.declareTarget(schema);
      return target.enum ? 'string' : name;
    }
    const [type = ''] = [schema.type].flat();
    const { items = {}, additionalProperties: values, format } = schema;
    if (type === 'array') return this.collection(`List<${this.of(items as Schema)}>`);
    if (type === 'object')
      return typeof values === 'object' ? this.collection(`Dictionary<string, ${this.of(values)}>`) : 'JObject';
    const scalar = SCALARS[`${type} ${format}`] ?? SCALARS[type];
    if (!scalar) return 'JToken';
    return scalar !== 'string' && isNullable(schema) ? `${scalar}?` : scalar;
  }

  private collection(type: string): string {
    this.collections.add(type);
    return type;
  }
}
