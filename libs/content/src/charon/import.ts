import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { visit } from 'jsonc-parser';
import { stringify } from 'yaml';
import { readDataFile, readText } from '../files/data-file.js';
import { ContentError, readingProblems, refusal } from '../files/problems.js';
import { isRecord } from '../files/values.js';
import { fieldOf } from '../lint/survey.js';
import { settings } from '../schema/settings.js';
import { convertCharon, type Conversion } from './convert.js';

const MAX_BYTES = 64_000_000;
const MAX_NESTING = 200;
const HEADING = '# Written by `guildhall content import`, which replaces this folder each time.\n';
/** With this many entries a file, no pack file comes near its limit of size. */
const ENTRIES_PER_FILE = 200;

export type ImportReport = Omit<Conversion, 'entries'> & { files: string[]; imported: Record<string, number> };

function parseGameData(file: string, text: string) {
  let depth = 0;
  const at = (line: number, column: number, message: string) =>
    new ContentError([{ file, line: line + 1, column: column + 1, message }]);
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    if (++depth > MAX_NESTING) throw at(line, column, `Lists and maps may nest ${MAX_NESTING} deep at most.`);
  };
  const leave = () => depth--;
  const onError = (_code: number, _offset: number, _length: number, line: number, column: number) => {
    throw at(line, column, "This is not valid JSON. Save or publish the game data in Charon's JSON format.");
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    { disallowComments: true },
  );
  const root: unknown = JSON.parse(text);
  if (isRecord(root) && isRecord(root.Collections)) return root.Collections;
  throw refusal(file, 'This is not Charon game data: it has no "Collections".');
}

async function roundSecondsIn(settingsFile: string): Promise<number> {
  const [document] = (await readDataFile(settingsFile)).documents;
  const { data } = settings.shape.roundSeconds.safeParse(fieldOf(document?.value, 'roundSeconds'));
  if (data === undefined) throw refusal(settingsFile, 'Mend "roundSeconds" first: imported times depend on it.');
  return data;
}

/** Turns a Charon file into files of a pack. It replaces those of an earlier import, and leaves all others alone. */
export async function importCharon(file: string, directory: string): Promise<ImportReport> {
  const text = await readText(file, MAX_BYTES).catch((error) => {
    throw new ContentError(readingProblems(file, error));
  });
  const collections = parseGameData(file, text);
  await mkdir(directory, { recursive: true });
  const present = (await readdir(directory)).find((name) => /^pack\.(ya?ml|json)$/i.test(name));
  const roundSeconds = present === undefined ? 1 : await roundSecondsIn(join(directory, present));
  const { entries, ...report } = convertCharon(collections, roundSeconds);
  const files: string[] = [];
  const write = async (path: string, content: string) => {
    files.push(path);
    await writeFile(path, content);
  };
  if (present === undefined)
    await write(join(directory, 'pack.yaml'), '# Every time counts rounds.\nroundSeconds: 1\n');
  for (const [kind, all] of Object.entries(entries)) {
    const folder = join(directory, kind, 'charon-import');
    await rm(folder, { recursive: true, force: true });
    for (let from = 0; from < all.length; from += ENTRIES_PER_FILE) {
      await mkdir(folder, { recursive: true });
      const yaml = stringify(all.slice(from, from + ENTRIES_PER_FILE), { aliasDuplicateObjects: false });
      await write(join(folder, `${1 + from / ENTRIES_PER_FILE}.yaml`), HEADING + yaml);
    }
  }
  return {
    files,
    imported: Object.fromEntries(Object.entries(entries).map(([kind, { length }]) => [kind, length])),
    ...report,
  };
}
