// Runs in a worker thread, since a large pack takes seconds to check.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { ContentError, type ContentProblem, type PackFormat, refusal, serializePack } from '#content';
import { readTestedPack } from '#lab';
import { compileRules } from '#sim';

export type Upload = readonly { readonly path: string; readonly base64: string }[];
export type Checked = { readonly warnings: ContentProblem[] } & (
  { readonly hash: string; readonly pack: string } | { readonly problems: ContentProblem[] }
);

const PROBLEMS_SHOWN = 1000;

/** The files go through the reader of packs on disk, so they get the same hash and the same messages. */
export default async function check(files: Upload, format?: PackFormat): Promise<Checked> {
  const folder = await mkdtemp(join(tmpdir(), 'guildhall-upload-'));
  const inPack = (text: string) => text.replaceAll(folder + sep, '').replaceAll(folder, '.');
  const shown = (all: ContentProblem[]) =>
    all.slice(0, PROBLEMS_SHOWN).map((one) => ({ ...one, file: inPack(one.file), message: inPack(one.message) }));
  try {
    for (const { path, base64 } of files) {
      const file = join(folder, path);
      await mkdir(dirname(file), { recursive: true })
        .then(() => writeFile(file, base64, { encoding: 'base64', flag: 'wx' }))
        .catch(({ code }: NodeJS.ErrnoException) => {
          throw refusal(path, code === 'EEXIST' ? 'This path is given twice.' : `This path cannot be used (${code}).`);
        });
    }
    const { hash, pack, warnings } = await readTestedPack(folder, format);
    if (pack.guildmasters.length === 0) throw refusal('.', 'This pack has no guildmaster, so it cannot found a guild.');
    compileRules(pack, format?.mechanics);
    return { hash, pack: serializePack(pack), warnings: shown(warnings) };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { problems: shown(error.problems), warnings: shown(error.warnings) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
