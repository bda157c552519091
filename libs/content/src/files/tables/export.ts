import type { Mechanic } from '#mechanics';
import { KINDS, type Kind } from '../../kinds.js';
import { withMechanics } from '../../schema/actions.js';
import { findPackFiles } from '../pack-files.js';
import { readPack } from '../read-pack.js';
import { writeTable } from './write-table.js';

/** A table of a sound pack's entries of one kind, which can take the place of the files that they come from. */
export async function exportTable(directory: string, kind: Kind, mechanics: readonly Mechanic[] = []) {
  const entries = (await readPack(directory, { mechanics })).written[kind] ?? [];
  const files = (await findPackFiles(directory, [])).filter((found) => found.kind === kind);
  const csv = withMechanics(mechanics, () => writeTable(entries, KINDS[kind].schema));
  return { csv, entries: entries.length, from: files.map(({ file }) => file) };
}
