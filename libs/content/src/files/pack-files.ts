import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { didYouMean } from '#formula';
import { KINDS, type Kind, type Kinds } from '../kinds.js';
import { SCENARIOS_FOLDER } from '../schema/scenarios.js';
import { FILE_LIMITS, readingProblems, refusal, startOf, type ContentProblem } from './problems.js';
import { normalizeName } from './tables/columns.js';
import { TABLE_EXTENSION } from './tables/read-table.js';

export interface PackFile {
  file: string;
  kind: Kind | 'settings' | 'scenarios';
}

const EXTENSION = /\.(ya?ml|json|[ct]sv)$/i;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
const TO_SKIP = 'Begin its name with "_" to have it skipped.';
/** Beside hidden files and drafts, these are Excel's locks, editors' backups and Windows' own files. */
const isSkipped = (name: string) => /^[._]|^~\$|\.\w+~$|^(node_modules|thumbs\.db|desktop\.ini)$/i.test(name);

/** Makes `lootTables`, `loot-table` and `loot_tables` the same. */
const singular = (name: string) => normalizeName(name).replace(/ies$/, 'y').replace(/s$/, '');

/**
 * Lists a pack's files in a fixed order. One that looks like content but would not be read is a problem. Any other
 * among the entries gets a warning.
 */
export async function findPackFiles(
  directory: string,
  problems: ContentProblem[],
  warnings: ContentProblem[] = [],
  kinds: Kinds = KINDS,
): Promise<PackFile[]> {
  const folders = new Map(Object.entries(kinds).map(([kind, { folder }]) => [folder, kind as PackFile['kind']]));
  folders.set(SCENARIOS_FOLDER, 'scenarios');
  const report = (file: string, message: string) => problems.push({ ...startOf(file), message });
  const warn = (file: string, message: string) => warnings.push({ ...startOf(file), message });
  let visited = 0;

  async function walk(steps: string[]): Promise<string[][]> {
    const folder = join(directory, ...steps);
    if (steps.length > FILE_LIMITS.folderDepth)
      throw refusal(folder, `Folders may nest ${FILE_LIMITS.folderDepth} deep at most.`);
    const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !isSkipped(name));
    visited += entries.length;
    if (visited > FILE_LIMITS.files)
      throw refusal(directory, `A pack may hold ${FILE_LIMITS.files} files and folders at most.`);
    const names = new Set(entries.map(({ name }) => name.toLowerCase()));
    const found: string[][] = [];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = join(folder, entry.name);
      const unreadable = (error: unknown) => void problems.push(...readingProblems(file, error));
      const target = entry.isSymbolicLink() ? await stat(file).catch(unreadable) : entry;
      if (target?.isDirectory()) found.push(...(await walk([...steps, entry.name])));
      else if (target?.isFile() && EXTENSION.test(entry.name)) found.push([...steps, entry.name]);
      else if (EXTENSION.test(entry.name.replace(/\.txt$/i, '')))
        report(file, 'Take ".txt" off the name of this file.');
      else if (target && folders.has(steps[0]?.toLowerCase() ?? '')) {
        const lacksTable = WORKBOOK.test(entry.name) && !names.has(entry.name.toLowerCase().replace(WORKBOOK, '.csv'));
        if (lacksTable) report(file, `A workbook is not read. Save its sheet beside it as "CSV UTF-8". ${TO_SKIP}`);
        else warn(file, `This file is not read, since it is not YAML, JSON or CSV. ${TO_SKIP}`);
      }
    }
    return found;
  }

  const files: PackFile[] = [];
  const strayFolders = new Set<string>();
  for (const [top = '', ...rest] of await walk([])) {
    const file = join(directory, top, ...rest);
    if (rest.length > 0) {
      const kind = folders.get(top.toLowerCase());
      if (kind) files.push({ file, kind });
      else strayFolders.add(top);
      continue;
    }
    const stem = top.replace(EXTENSION, '').toLowerCase();
    const folder = [...folders.keys()].find((name) => name === stem || name === `${stem}s`);
    const intended = [...folders.keys()].find((name) => singular(name) === singular(stem));
    if (stem === 'pack' && TABLE_EXTENSION.test(top))
      report(file, 'The settings cannot be a table. Write them in pack.yaml.');
    else if (stem === 'pack') files.push({ file, kind: 'settings' });
    else if (folder) report(file, `Move this file into the folder "${folder}".`);
    else if (intended) warn(file, `This file is not read. Move it into the folder "${intended}". ${TO_SKIP}`);
    else if (stem === 'settings') warn(file, `This file is not read. The settings belong in pack.yaml. ${TO_SKIP}`);
    else if (TABLE_EXTENSION.test(top)) warn(file, `A table is read only in a folder such as "relics". ${TO_SKIP}`);
  }
  for (const name of strayFolders) {
    const advice = didYouMean(name, folders.keys()) || ` Choose from: ${[...folders.keys()].join(', ')}.`;
    report(
      join(directory, name),
      `A pack has no folder "${name}".${advice} If it is a plugin's, add that plugin to the config. ${TO_SKIP}`,
    );
  }
  return files;
}
