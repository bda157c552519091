import { standardPlugins } from 'guildhall/server';
import { z } from 'zod';
import { operations } from '#protocol';
import { admin } from '#protocol/admin';

/** In their order, each with its default if it has one. `named` holds the schemas that a `$ref` may still lead to. */
function fieldsOf(schema, named = schema.$defs ?? {}, prefix = '') {
  const { properties = {}, items = [], anyOf = [], oneOf = [], $ref = '' } = schema;
  const { [$ref.split('/').at(-1)]: target = [], ...others } = named;
  return [
    ...Object.entries(properties).flatMap(([name, field]) => [
      prefix + name + ('default' in field ? `=${JSON.stringify(field.default)}` : ''),
      ...fieldsOf(field, others, `${prefix}${name}.`),
    ]),
    ...[items, anyOf, oneOf, target].flat().flatMap((part) => fieldsOf(part, others, prefix)),
  ];
}

/** A default that only OpenAPI shows, by `meta`, is no part of a parsed input. */
const withoutShownDefault = ({ zodSchema, jsonSchema }) =>
  zodSchema.meta?.()?.default === undefined || delete jsonSchema.default;

/** The fields of each operation that takes an idempotency key, by its name. */
export function inputsOf(all) {
  const options = { unrepresentable: 'any', override: withoutShownDefault };
  const changes = all.filter(({ method }) => method !== 'GET');
  return Object.fromEntries(
    changes.map(({ name, input }) => [name, [...new Set(fieldsOf(z.toJSONSchema(input, options)))]]),
  );
}

export const currentInputs = () =>
  inputsOf([operations, admin, ...standardPlugins.map(({ contract }) => contract.operations)].flatMap(Object.values));
