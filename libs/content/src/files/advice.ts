import type { z } from 'zod';
import { didYouMean } from '#formula';
import type { Fault } from '../lint/parse.js';
import { branchesOf, jsonSchemaOf, type JsonSchema } from '../reference/json-schema.js';
import { isRecord } from '../plain-values.js';

/** The forms that a value may take, without those that a field such as `type` rules out. */
function formsOf(root: JsonSchema, schemas: JsonSchema[], value: unknown): JsonSchema[] {
  const forms = schemas.flatMap((schema) => branchesOf(root, schema));
  if (!isRecord(value)) return forms;
  const chosen = forms.filter(({ properties = {} }) =>
    Object.entries(properties).some(([key, field]) => field.const !== undefined && field.const === value[key]),
  );
  return chosen.length > 0 ? chosen : forms;
}

/** The nearest field or choice that a schema knows, for the key or the word at a path. */
export function adviceFor(schema: z.ZodType, entry: unknown, path: Fault['path']) {
  const root = jsonSchemaOf(schema);
  let value = entry;
  let forms = formsOf(root, [root], value);
  for (const key of path) {
    const inner = forms.flatMap((form) => {
      if (typeof key === 'number') return (Array.isArray(form.items) ? form.items[key] : form.items) ?? [];
      return (
        (form.properties && Object.hasOwn(form.properties, key) ? form.properties[key] : form.additionalProperties) ||
        []
      );
    });
    if (inner.length === 0 && isRecord(value)) {
      const given = value;
      const unused = forms.flatMap(({ properties = {} }) => Object.keys(properties)).filter((name) => !(name in given));
      const choices = unused.length > 0 ? ` Choose from: ${[...new Set(unused)].join(', ')}.` : '';
      return { isUnknownField: true, advice: didYouMean(String(key), unused) || choices };
    }
    value = (value as Record<string, unknown> | null | undefined)?.[key];
    forms = formsOf(root, inner, value);
  }
  const words = forms.flatMap((form) => form.enum ?? form.const).filter((word) => typeof word === 'string');
  const isMisspelt = typeof value === 'string' && !words.includes(value);
  return { isUnknownField: false, advice: isMisspelt ? didYouMean(value as string, words) : '' };
}
