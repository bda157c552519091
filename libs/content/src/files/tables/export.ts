import { KINDS, type Kind } from '../../kinds.js';
import { findPackFiles } from '../pack-files.js';
import { readPack } from '../read-pack.js';
import { writeTable } from './write-table.js';

/** A table of a sound pack's entries of one kind, which can take the place of the files that they come from. */
export async function exportTable(directory: string, kind: Kind) {
  const entries = (await readPack(directory)).written[kind] ?? [];
  const files = (await findPackFiles(directory, [])).filter((found) => found.kind === kind);
  return { csv: writeTable(entries, KINDS[kind].schema), entries: entries.length, from: files.map(({ file }) => file) };
}
