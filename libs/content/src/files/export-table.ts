import type { Kind } from '../kinds.js';
import { withMechanics } from '../schema/actions.js';
import { PACK_FORMAT } from '../stored/stored-pack.js';
import { findPackFiles } from './pack-files.js';
import { readPack } from './read-pack.js';
import { writeTable } from './tables/write-table.js';

/** A table of a sound pack's entries of one kind, which can take the place of the files that they come from. */
export async function exportTable(directory: string, kind: string, format = PACK_FORMAT) {
  const entries = (await readPack(directory, format)).written[kind as Kind] ?? [];
  const files = (await findPackFiles(directory, [], [], format.kinds)).filter((found) => found.kind === kind);
  const csv = withMechanics(format.mechanics, () => writeTable(entries, format.kinds[kind]!.schema));
  return { csv, entries: entries.length, from: files.map(({ file }) => file) };
}
