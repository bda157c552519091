import { existsSync } from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { stringify } from 'yaml';
import { findPackFiles } from '../files/pack-files.js';
import { refusal } from '../files/problems.js';
import { readWritten } from '../files/written-pack.js';
import { KIND_NAMES, KINDS, type RawPack } from '../kinds.js';
import { fieldOf } from '../lint/index-pack.js';
import { settings } from '../schema/settings.js';
import { convertCharon, type Conversion } from './convert.js';
import type { Entries } from './converted.js';
import type { GameData } from './game-data.js';
import type { Mapping } from './mapping/mapping.js';
import { Names } from './names.js';
import { readGameData, readMapping } from './read-files.js';

const FOLDER = 'charon-import';
const HEADING = '# Written by `guildhall content import`, which replaces this folder each time.\n';
/** With this many entries a file, no pack file comes near its limit of size. */
const ENTRIES_PER_FILE = 200;
const MOST_REASONS_SHOWN = 10;
const NO_MAPPING: Mapping = { converters: new Map(), unread: new Map(), faults: [] };

/** Attacks need pipelines, so a pack that has none gets the plainest, for its designer to build on. */
const BASIC_DAMAGE: Entries = {
  stages: [{ id: 'damage', type: 'value', formula: 'explicit_damage ? input_damage : self_attack_damage' }],
  pipelines: ['melee', 'ranged', 'spell', 'dot'].map((id) => ({ id, stages: ['damage'] })),
};

export type ImportReport = Omit<Conversion, 'entries'> & { files: string[]; imported: Record<string, number> };

/** What a pack holds beside the files of an earlier import. */
async function readOwn(directory: string) {
  const files = existsSync(directory) ? await findPackFiles(directory, []) : [];
  const written = await readWritten(files.filter(({ file }) => relative(directory, file).split(sep)[1] !== FOLDER));
  const own: RawPack = { ...written, settings: written.settings?.[0] };
  const settingsFile = files.find(({ kind }) => kind === 'settings')?.file;
  if (settingsFile === undefined) return { own, roundSeconds: 1, isNew: true };
  const { data } = settings.shape.roundSeconds.safeParse(fieldOf(own.settings, 'roundSeconds'));
  if (data === undefined) throw refusal(settingsFile, 'Mend "roundSeconds" first: imported times depend on it.');
  return { own, roundSeconds: data, isNew: false };
}

/** An import that gives nothing, or nothing of a collection that its mapping asks for, has failed. */
function whyFailed(data: GameData, mapping: Mapping, { entries, skipped, unusedCollections }: Conversion) {
  const listed = (some: typeof skipped) =>
    some.slice(0, MOST_REASONS_SHOWN).map(({ collection, id, reason }) => `\n  ${collection}/${id}: ${reason}`);
  for (const name of mapping.converters.keys()) {
    const own = skipped.filter(({ collection }) => collection === name);
    if (own.length === data.all(name).length && own.length > 0)
      return `No document of ${name} converts, so nothing was written.${listed(own).join('')}`;
  }
  if (Object.values(entries).some(({ length }) => length > 0)) return undefined;
  const unused = unusedCollections.map(({ name, documents }) => `${name} (${documents})`).join(', ');
  const advice = unused && ` Say what its collections are in a file for --mapping, as docs/charon.md shows: ${unused}.`;
  return `There is nothing to import.${advice}${listed(skipped).join('')}`;
}

/**
 * Turns a Charon file into files of a pack. It replaces those of an earlier import and leaves all others alone. If it
 * fails, it has changed nothing.
 */
export async function importCharon(file: string, directory: string, mappingFile?: string): Promise<ImportReport> {
  const data = await readGameData(file);
  const { names, mapping } =
    mappingFile === undefined ? { names: new Names(data), mapping: NO_MAPPING } : await readMapping(mappingFile, data);
  const { own, roundSeconds, isNew } = await readOwn(directory);
  const basics = mapping.converters.size > 0 && !own.pipelines?.length && !own.stages?.length ? BASIC_DAMAGE : {};
  const conversion = convertCharon(data, names, mapping, { own: { ...own, ...basics }, roundSeconds });
  const failure = whyFailed(data, mapping, conversion);
  if (failure) throw refusal(file, failure);

  const { entries, ...accounts } = conversion;
  const report: ImportReport = { files: [], imported: {}, ...accounts };
  const write = async (path: string, content: string) => {
    report.files.push(path);
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, content);
  };
  const yamlOf = (some: unknown[]) => stringify(some, { aliasDuplicateObjects: false });
  if (isNew) await write(join(directory, 'pack.yaml'), '# Every time counts rounds.\nroundSeconds: 1\n');
  for (const kind of KIND_NAMES) {
    const [folder, all] = [join(directory, KINDS[kind].folder), entries[kind] ?? []];
    await rm(join(folder, FOLDER), { recursive: true, force: true });
    if (basics[kind]) await write(join(folder, 'basic.yaml'), yamlOf(basics[kind]));
    if (all.length > 0) report.imported[kind] = all.length;
    for (let from = 0; from < all.length; from += ENTRIES_PER_FILE) {
      const name = `${1 + from / ENTRIES_PER_FILE}.yaml`;
      await write(join(folder, FOLDER, name), HEADING + yamlOf(all.slice(from, from + ENTRIES_PER_FILE)));
    }
  }
  return report;
}
