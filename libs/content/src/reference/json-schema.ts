import { z } from 'zod';
import { unionsNow } from '../schema/actions.js';

/** The part of JSON Schema draft 7 that the content's definitions come to. */
export interface JsonSchema {
  $schema?: string;
  $ref?: string;
  definitions?: Record<string, JsonSchema>;
  description?: string;
  type?: string | string[];
  const?: unknown;
  pattern?: string;
  enum?: unknown[];
  default?: unknown;
  /** Draft 7 allows no field beside `$ref`, so a reference that has a description is the one item here. */
  allOf?: JsonSchema[];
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

export const SHORTHAND: JsonSchema = { type: ['number', 'string'], description: 'A shorthand for the whole value.' };

/** zod describes a preprocessed value by its long form alone, and editors would then mark the short one as wrong. */
function allowShorthand({ zodSchema, jsonSchema }: { zodSchema: unknown; jsonSchema: Record<string, unknown> }): void {
  if (!(zodSchema instanceof z.ZodPipe && zodSchema.in instanceof z.ZodTransform)) return;
  const longForm = { ...jsonSchema };
  for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
  jsonSchema.anyOf = [longForm, SHORTHAND];
}

/** By the mechanics that were known, and then by schema. */
const caches = new WeakMap<object, WeakMap<z.ZodType, JsonSchema>>();

/** What a designer may write for a definition. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const converted = caches.get(unionsNow()) ?? new WeakMap<z.ZodType, JsonSchema>();
  caches.set(unionsNow(), converted);
  const json =
    converted.get(schema) ??
    (z.toJSONSchema(schema, { io: 'input', target: 'draft-7', override: allowShorthand }) as JsonSchema);
  converted.set(schema, json);
  return json;
}

/** The alternatives of a schema, with references followed. */
export function branchesOf(root: JsonSchema, schema: JsonSchema): JsonSchema[] {
  if (schema.$ref) return branchesOf(root, root.definitions?.[schema.$ref.replace('#/definitions/', '')] ?? root);
  return (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.flatMap((branch) => branchesOf(root, branch)) ?? [schema];
}
