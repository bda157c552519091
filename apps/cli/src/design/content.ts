import { copyPack, entriesIn, findPackFiles, PACK_FORMAT, readPack, STARTER_PACK, writeEditorSchemas } from '#content';
import type { ImportReport } from '#content';
import { didYouMean } from '#formula';
import type { PackOptions } from '../config/pack-options.js';

interface Entry {
  id: string;
  name?: string;
  description?: string;
}

export async function initPack(directory: string, { content: from = STARTER_PACK, format }: PackOptions) {
  const { hash } = await readPack(from, format);
  await copyPack(from, directory);
  await writeEditorSchemas(directory, format);
  return { directory, hash };
}

export async function refreshSchemas(directory: string, format = PACK_FORMAT) {
  if ((await findPackFiles(directory, [], [], format.kinds)).length > 0) return writeEditorSchemas(directory, format);
  throw new Error(`There is no pack in ${directory}. "content init" begins one.`);
}

export function kindNamed(name: string, { kinds } = PACK_FORMAT): string {
  const loosely = (text: string) => text.toLowerCase().replace(/[-_]/g, '');
  const found = Object.entries(kinds).find(([kind, { folder }]) => [kind, folder].map(loosely).includes(loosely(name)));
  if (found) return found[0];
  const folders = Object.values(kinds).map(({ folder }) => folder);
  throw new Error(`There is no kind "${name}".${didYouMean(name, folders) || ` Choose from: ${folders.join(', ')}.`}`);
}

export async function listEntries(name: string, { content = STARTER_PACK, format }: PackOptions) {
  const kind = kindNamed(name, format);
  return entriesIn((await readPack(content, format)).pack, kind);
}

export function describeEntries(entries: readonly Entry[]): string {
  const width = entries.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const about = ({ name, description }: Entry) => [name, description?.replace(/\s+/g, ' ')].filter(Boolean).join(': ');
  return (
    entries.map((entry) => `${entry.id.padEnd(width)}  ${about(entry)}`.trimEnd()).join('\n') || 'The pack has none.'
  );
}

export function describeImport({ files, imported, skipped, notes, formulas, unusedCollections }: ImportReport): string {
  const failed = formulas.flatMap((entry) => ('reason' in entry ? `${entry.path}: ${entry.reason}` : []));
  const counts = Object.entries(imported).map(([kind, count]) => `${kind} ${count}`);
  const sections: [string, string[]][] = [
    ['Wrote', files],
    ['Skipped', skipped.map(({ collection, id, reason }) => `${collection}/${id}: ${reason}`)],
    ['Look over', notes.map(({ collection, id, note }) => `${collection}${id ? `/${id}` : ''}: ${note}`)],
    ['Formulas that do not convert', failed],
    ['Collections that were not used', unusedCollections.map(({ name, documents }) => `${name} (${documents})`)],
  ];
  return [
    `Imported ${counts.join(', ')}.`,
    ...sections.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [`${title}:`, ...lines].join('\n  ')),
  ].join('\n\n');
}
