import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { buildPack } from '../build.js';
import { hashPack } from '../hash.js';
import { KIND_NAMES, KINDS, type Pack, type RawPack } from '../kinds.js';

export const STARTER_PACK = fileURLToPath(new URL('../../../../content/starter', import.meta.url));

export interface ContentProblem {
  file: string;
  message: string;
}

export class ContentError extends Error {
  constructor(readonly problems: ContentProblem[]) {
    super(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  }
}

function entriesOf(value: unknown, keyed: boolean): unknown[] {
  if (Array.isArray(value)) return value;
  return keyed ? Object.entries(value as Record<string, object>).map(([id, entry]) => ({ id, ...entry })) : [value];
}

/** Reads and checks the pack in a directory. */
export async function readPack(directory: string): Promise<{ pack: Pack; hash: string }> {
  const files = (await readdir(directory, { recursive: true })).filter((file) => /\.ya?ml$/.test(file)).sort();
  const read = async (file: string): Promise<unknown> => parse(await readFile(join(directory, file), 'utf8'));
  const raw: RawPack = { settings: files.includes('pack.yaml') ? await read('pack.yaml') : {} };
  for (const kind of KIND_NAMES) {
    const { folder, keyed } = KINDS[kind];
    const values = await Promise.all(files.filter((file) => file.startsWith(`${folder}/`)).map(read));
    raw[kind] = values.flatMap((value) => entriesOf(value, keyed));
  }
  const { pack, problems } = buildPack(raw);
  if (pack) return { pack, hash: hashPack(pack) };
  throw new ContentError(
    problems.map(({ kind, id, path, message }) => ({ file: kind, message: `${id} ${path.join('.')}: ${message}` })),
  );
}
