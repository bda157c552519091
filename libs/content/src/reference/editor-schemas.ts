import type { KindDefinition } from '../kinds.js';
import { battleFile } from '../schema/battle-file.js';
import { scenario, SCENARIOS_FOLDER } from '../schema/scenarios.js';
import { PACK_FORMAT } from '../stored/stored-pack.js';
import { jsonSchemaOf, type JsonSchema } from './json-schema.js';

export interface EditorSchema {
  name: string;
  /** The files that it describes, without their extension. */
  pattern: string;
  schema: JsonSchema;
}

function fileSchema({ schema, description, keyed }: Omit<KindDefinition, 'folder'>): JsonSchema {
  const { definitions, $schema, ...entry } = jsonSchemaOf(schema);
  const one = { $ref: '#/definitions/entry' };
  const forms: JsonSchema[] = [one, { type: 'array', items: one }];
  if (keyed) {
    forms.push({
      type: 'object',
      additionalProperties: { ...entry, required: entry.required?.filter((key) => key !== 'id') },
    });
  }
  return { $schema, description, anyOf: forms, definitions: { ...definitions, entry } };
}

/** A JSON Schema for each sort of file, for completion in editors. */
export const editorSchemas = ({ kinds, settings } = PACK_FORMAT): EditorSchema[] => [
  { name: 'pack', pattern: 'pack', schema: jsonSchemaOf(settings) },
  { name: 'battle', pattern: '*.battle', schema: jsonSchemaOf(battleFile) },
  {
    name: SCENARIOS_FOLDER,
    pattern: `${SCENARIOS_FOLDER}/**/*`,
    schema: fileSchema({ schema: scenario, description: 'A battle, with what must come of it.' }),
  },
  ...Object.values(kinds).map((kind) => ({
    name: kind.folder,
    pattern: `${kind.folder}/**/*`,
    schema: fileSchema(kind),
  })),
];
