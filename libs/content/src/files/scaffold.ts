import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { applyEdits, modify, parse, type ParseError } from 'jsonc-parser';
import { editorSchemas } from '../reference/editor-schemas.js';
import { withMechanics } from '../schema/actions.js';
import { PACK_FORMAT } from '../stored/stored-pack.js';
import { refusal } from './problems.js';
import { isRecord } from '../plain-values.js';

const SCHEMAS = '.schemas';

const unlessMissing = (error: NodeJS.ErrnoException) => {
  if (error.code !== 'ENOENT') throw error;
};

/** Points VS Code at the schemas, keeping the designer's own settings and comments. */
async function configureEditor(directory: string, schemas: { url: string; pattern: string }[]): Promise<void> {
  const file = join(directory, '.vscode', 'settings.json');
  let text = new TextDecoder().decode((await readFile(file).catch(unlessMissing)) ?? undefined).trim() || '{}';
  const errors: ParseError[] = [];
  const current: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0 || !isRecord(current))
    throw refusal(file, 'These settings are not valid JSON, so they were left alone.');

  const set = (path: string[], value: unknown) => {
    text = applyEdits(text, modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
  };
  for (const { url, pattern } of schemas) set(['yaml.schemas', url], [`${pattern}.yaml`, `${pattern}.yml`]);
  const theirs = [current['json.schemas'] ?? []]
    .flat()
    .filter((item) => !isRecord(item) || !schemas.some(({ url }) => url === item.url));
  set(['json.schemas'], [...theirs, ...schemas.map(({ url, pattern }) => ({ url, fileMatch: [`${pattern}.json`] }))]);
  await mkdir(join(directory, '.vscode'), { recursive: true });
  await writeFile(file, `${text}\n`);
}

/** Writes JSON Schemas into a pack, with the editor settings that use them, and gives their files. */
export async function writeEditorSchemas(directory: string, format = PACK_FORMAT): Promise<string[]> {
  await mkdir(join(directory, SCHEMAS), { recursive: true });
  const schemas = withMechanics(format.mechanics, () => editorSchemas(format)).map((entry) => ({
    ...entry,
    url: `./${SCHEMAS}/${entry.name}.json`,
  }));
  for (const { url, schema } of schemas) await writeFile(join(directory, url), `${JSON.stringify(schema)}\n`);
  await configureEditor(directory, schemas);
  return schemas.map(({ url }) => join(directory, url));
}

/** Begins a pack as a copy of another. It overwrites nothing. */
export async function copyPack(from: string, directory: string): Promise<void> {
  const present = (await readdir(directory).catch(unlessMissing)) ?? [];
  if (present.some((name) => !name.startsWith('.')))
    throw refusal(directory, 'This folder is not empty. Choose a new one.');
  for (const name of await readdir(from)) {
    if (!name.startsWith('.'))
      await cp(join(from, name), join(directory, name), { recursive: true, dereference: true });
  }
}
