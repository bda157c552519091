import { fileURLToPath } from 'node:url';
import { buildPack } from '../overlays/build.js';
import { hashPack } from '../stored/hash.js';
import { type Kind, type LintProblem, type Pack, type RawPack } from '../kinds.js';
import { reviewDesign } from '../lint/design/review.js';
import { withMechanics } from '../schema/actions.js';
import { PACK_FORMAT, type PackFormat } from '../stored/stored-pack.js';
import type { DataFile } from './data-file.js';
import { entriesOf } from './entries.js';
import { locate, locateInPatch } from './locate.js';
import { findPackFiles, type PackFile } from './pack-files.js';
import {
  byPlace,
  ContentError,
  describePlace,
  FILE_LIMITS,
  megabytes,
  readingProblems,
  refusal,
  startOf,
  type ContentProblem,
} from './problems.js';
import { isRecord } from '../plain-values.js';
import type { Written } from './values.js';
import { readPackFile } from './written-pack.js';

export const STARTER_PACK = fileURLToPath(new URL('../../../../content/starter', import.meta.url));

export interface PackFolder {
  readonly pack: Pack;
  readonly hash: string;
  /** The entries as the files give them, without defaults. */
  readonly written: RawPack;
}

interface Source {
  data: DataFile;
  entry: Written;
  /** The earlier entry with the same id, if there is one. */
  original?: Source;
}
type Sources = Map<PackFile['kind'], Source[]>;

async function readSources(
  directory: string,
  problems: ContentProblem[],
  unread: ContentProblem[],
  format: PackFormat,
): Promise<Sources> {
  const files = await findPackFiles(directory, problems, unread, format.kinds);
  if (files.length === 0 && problems.length === 0) {
    throw refusal(directory, 'This is not a pack: it has no pack.yaml, and no files in folders such as "relics".');
  }
  const sources: Sources = new Map(
    ['settings', ...Object.keys(format.kinds)].map((kind) => [kind as PackFile['kind'], []]),
  );
  const originals = new Map<string, Source>();
  let size = 0;
  for (const { file, kind } of files) {
    if (kind === 'scenarios') continue;
    const data = await readPackFile({ file, kind }, format).catch(
      (error) => void problems.push(...readingProblems(file, error)),
    );
    if (!data) continue;
    size += data.size;
    if (size > FILE_LIMITS.packSize)
      throw refusal(directory, `A pack may hold ${megabytes(FILE_LIMITS.packSize)} at most.`);
    for (const entry of entriesOf(data, kind)) {
      const key = `${kind} ${isRecord(entry.value) && typeof entry.value.id === 'string' ? entry.value.id : sources.get(kind)?.length}`;
      const source = { data, entry, original: originals.get(key) };
      if (!source.original) originals.set(key, source);
      sources.get(kind)?.push(source);
    }
    for (const problem of data.problems) problems.push(problem);
  }
  for (const { data, entry } of sources.get('settings')?.slice(1) ?? []) {
    problems.push({ ...data.placeOf(entry.offset), message: 'A pack has one set of settings, and this is another.' });
  }
  return sources;
}

function place(
  directory: string,
  sources: Sources,
  { kinds, settings }: PackFormat,
  problem: LintProblem,
): ContentProblem[] {
  const { kind, index, path, message } = problem;
  const source = sources.get(kind)?.[index];
  if (!source) return [{ ...startOf(directory), message }];
  // What was made out of a broken file serves only to spare other files from reports of unknown ids.
  if (source.data.hasSyntaxError) return [];
  const schemaOf = (name: string) => (name === 'settings' ? settings : kinds[name]!.schema);
  if (kind === 'overlays' && path[0] === 'patch') return locateInPatch(source.data, source.entry, schemaOf, problem);
  const located = locate(source.data, source.entry, schemaOf(kind), problem);
  const first = path[0] === 'id' && source.original;
  const note = first ? ` The first is at ${describePlace(first.data.placeOf(first.entry.offset))}.` : '';
  return located.map((found) => ({ ...found, message: found.message + note }));
}

/** Reads and checks the pack in a directory. A `ContentError` holds all of its problems. */
export async function readPack(
  directory: string,
  given: Partial<PackFormat> = {},
): Promise<PackFolder & { warnings: ContentProblem[] }> {
  const format = { ...PACK_FORMAT, ...given };
  const { kinds, mechanics } = format;
  const unreadable: ContentProblem[] = [];
  const unread: ContentProblem[] = [];
  const sources = await readSources(directory, unreadable, unread, format).catch((error) => {
    throw new ContentError(readingProblems(directory, error));
  });
  const values = (kind: PackFile['kind']) => sources.get(kind)?.map(({ entry }) => entry.value);
  const raw: RawPack = {
    ...Object.fromEntries(Object.keys(kinds).map((kind) => [kind, values(kind as Kind)])),
    settings: values('settings')?.[0],
  };
  const placed = (all: LintProblem[]) =>
    withMechanics(mechanics, () => all.flatMap((problem) => place(directory, sources, format, problem)).sort(byPlace));
  const { pack, problems, warnings } = withMechanics(mechanics, () => buildPack(raw, reviewDesign, format));
  if (pack && unreadable.length === 0)
    return { pack, hash: hashPack(pack), written: raw, warnings: [...unread, ...placed(warnings)] };
  throw new ContentError([...unreadable, ...placed(problems)], [...unread, ...placed(warnings)]);
}
