import type { Kind } from '../kinds.js';
import { scenario } from '../schema/scenarios.js';
import { PACK_FORMAT } from '../stored/stored-pack.js';
import { readDataFile, type DataFile } from './data-file.js';
import { entriesOf } from './entries.js';
import type { PackFile } from './pack-files.js';
import { readTable, TABLE_EXTENSION } from './tables/read-table.js';

export const readPackFile = ({ file, kind }: PackFile, { kinds, mechanics } = PACK_FORMAT): Promise<DataFile> =>
  kind !== 'settings' && TABLE_EXTENSION.test(file)
    ? readTable(file, kind === 'scenarios' ? scenario : kinds[kind]!.schema, mechanics)
    : readDataFile(file);

/** The entries of some files by kind, as they were written: unchecked, and with no default filled in. */
export async function readWritten(files: PackFile[]): Promise<Partial<Record<Kind | 'settings', unknown[]>>> {
  const written: Partial<Record<Kind | 'settings', unknown[]>> = {};
  for (const packFile of files) {
    if (packFile.kind === 'scenarios') continue;
    const entries = (written[packFile.kind] ??= []);
    for (const { value } of entriesOf(await readPackFile(packFile), packFile.kind)) entries.push(value);
  }
  return written;
}
