import { copyPack, findPackFiles, KIND_NAMES, KINDS, readPack, STARTER_PACK, writeEditorSchemas } from '#content';
import type { ImportReport } from '#content';
import { didYouMean } from '#formula';

interface Entry {
  id: string;
  name?: string;
  description?: string;
}

export async function initPack(directory: string, from = STARTER_PACK) {
  const { hash } = await readPack(from);
  await copyPack(from, directory);
  await writeEditorSchemas(directory);
  return { directory, hash };
}

export async function refreshSchemas(directory: string) {
  if ((await findPackFiles(directory, [])).length > 0) return writeEditorSchemas(directory);
  throw new Error(`There is no pack in ${directory}. "content init" begins one.`);
}

export function kindNamed(name: string) {
  const kind = KIND_NAMES.find((known) => known.toLowerCase() === name.toLowerCase().replace(/[-_]/g, ''));
  if (kind) return kind;
  const folders = KIND_NAMES.map((known) => KINDS[known].folder);
  throw new Error(`There is no kind "${name}".${didYouMean(name, folders) || ` Choose from: ${folders.join(', ')}.`}`);
}

export async function listEntries(name: string, directory = STARTER_PACK): Promise<Entry[]> {
  const kind = kindNamed(name);
  return (await readPack(directory)).pack[kind];
}

export function describeEntries(entries: Entry[]): string {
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
