import { z } from 'zod';

/** The part of JSON Schema draft 7 that the content's definitions come to. */
export interface JsonSchema {
  $ref?: string;
  definitions?: Record<string, JsonSchema>;
  description?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | false;
  items?: JsonSchema | JsonSchema[];
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** What a designer may write for a definition. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const json = converted.get(schema) ?? (z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) as JsonSchema);
  converted.set(schema, json);
  return json;
}

/** The alternatives of a schema, with references followed. */
export function branchesOf(root: JsonSchema, schema: JsonSchema): JsonSchema[] {
  if (schema.$ref) return branchesOf(root, root.definitions?.[schema.$ref.replace('#/definitions/', '')] ?? root);
  return (schema.anyOf ?? schema.oneOf)?.flatMap((branch) => branchesOf(root, branch)) ?? [schema];
}
