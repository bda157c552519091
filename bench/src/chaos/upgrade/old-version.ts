// The release that is upgraded, built from this repository's own history.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { rm } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Population, PopulationOptions } from '#bots';
import { atEnd } from '../../servers/deployments.js';
import { note } from '../report.js';

export const OLD_VERSION = '0.1.0';
const COMMIT = 'a123ce9';
const REPOSITORY = fileURLToPath(new URL('../../../..', import.meta.url));

type BotOptions = Pick<PopulationOptions, 'url' | 'count' | 'socketShare' | 'retrySeconds'>;

/** Gives the folder, which later runs use again. */
function build(): string {
  const { uid } = userInfo();
  const dir = join(tmpdir(), `guildhall-${COMMIT}-${uid}`);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  // Anyone can make a folder of that name, and its code is about to be run.
  if (lstatSync(dir).uid !== uid) throw new Error(`${dir} belongs to another user.`);
  const stamp = join(dir, '.built');
  if (existsSync(stamp)) return dir;
  note(`Building ${OLD_VERSION} in ${dir}, where it is kept. This needs the repository's history, and npm's registry.`);
  const archive = execFileSync('git', ['archive', COMMIT], { cwd: REPOSITORY, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: dir, input: archive });
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: dir, stdio: 'inherit' });
  writeFileSync(stamp, '');
  return dir;
}

/** Its command, its starter pack, and its own bots, which play through its SDK as a shipped client would. */
export async function oldVersion() {
  const root = pathToFileURL(`${build()}/`);
  const load = <Module>(path: string) => import(new URL(path, root).href) as Promise<Module>;
  const { Population: bots } = await load<{
    Population: { signIn(options: Omit<PopulationOptions, 'plugins'>): Promise<Population> };
  }>('libs/bots/dist/index.js');
  const { besiegers } = await load<{
    besiegers: (alliances: number, options: BotOptions) => Promise<{ population: Population }>;
  }>('bench/dist/world/besiegers.js');
  const { packWith } = await load<{ packWith: (world: object) => Promise<string> }>('bench/dist/world/setup.js');
  const { WORLD_SETTINGS } = await load<{ WORLD_SETTINGS: object }>('bench/dist/chaos/siege.js');
  const pack = await packWith({ ...WORLD_SETTINGS, secondsPerTile: 0.1 });
  atEnd(() => rm(dirname(pack), { recursive: true }));
  return { program: new URL('apps/cli/bin/guildhall.js', root), pack, bots, besiegers };
}
