import { KIND_NAMES, KINDS, type Kind } from '../kinds.js';
import { settings } from '../schema/settings.js';
import { battle } from '../schema/teams.js';
import { jsonSchemaOf, type JsonSchema } from './json-schema.js';

export interface EditorSchema {
  name: string;
  /** The files that it describes, without their extension. */
  pattern: string;
  schema: JsonSchema;
}

function fileSchema(kind: Kind): JsonSchema {
  const { definitions, $schema, ...entry } = jsonSchemaOf(KINDS[kind].schema);
  const one = { $ref: '#/definitions/entry' };
  const forms: JsonSchema[] = [one, { type: 'array', items: one }];
  if (KINDS[kind].keyed) {
    forms.push({
      type: 'object',
      additionalProperties: { ...entry, required: entry.required?.filter((key) => key !== 'id') },
    });
  }
  return { $schema, description: KINDS[kind].description, anyOf: forms, definitions: { ...definitions, entry } };
}

/** A JSON Schema for each sort of file, for completion in editors. */
export const editorSchemas = (): EditorSchema[] => [
  { name: 'pack', pattern: 'pack', schema: jsonSchemaOf(settings) },
  { name: 'battle', pattern: '*.battle', schema: jsonSchemaOf(battle) },
  ...KIND_NAMES.map((kind) => ({
    name: KINDS[kind].folder,
    pattern: `${KINDS[kind].folder}/**/*`,
    schema: fileSchema(kind),
  })),
];
