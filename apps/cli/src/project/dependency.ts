// Where a new project gets Guildhall. A file of this machine is copied into the project, where other machines and a
// Docker build can reach it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { about, readWith } from '../files.js';

const VENDOR = 'vendor';
/** What npm would take for a path. */
const PATH = /^(?:file:|\.|\/|~\/)|^[^:]*\.(?:tgz|tar\.gz|tar)$/;

interface Manifest {
  readonly name?: string;
  readonly version: string;
  readonly files: readonly string[];
}

/** Packs a copy without scripts, since npm 10 runs `prepare` even under `--ignore-scripts`, and an install cannot build. */
function pack(folder: string, vendor: string): string {
  const manifest = readWith(join(folder, 'package.json'), (text) => JSON.parse(text) as Manifest);
  if (manifest.name !== 'guildhall') throw new Error(`${folder} is not Guildhall.`);
  if (!existsSync(join(folder, 'apps/cli/dist'))) throw new Error(`${folder} is not built. Run "npm run build" there.`);
  const copy = join(vendor, 'package');
  const tops = new Set([...manifest.files.map((pattern) => pattern.split('/')[0]!), 'README.md', 'LICENSE']);
  for (const top of [...tops].filter((name) => existsSync(join(folder, name)))) {
    cpSync(join(folder, top), join(copy, top), { recursive: true });
  }
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
  execFileSync('npm', ['pack', '--loglevel=error', '--pack-destination', vendor], { cwd: copy, stdio: 'pipe' });
  rmSync(copy, { recursive: true });
  return `guildhall-${manifest.version}.tgz`;
}

/** Gives the dependency as `package.json` names it. */
export function addGuildhall(project: string, source: string): string {
  if (source.trim() === '') throw new Error('--guildhall needs a version, a git URL, a tarball or a checkout.');
  if (!PATH.test(source) && !existsSync(source)) return source.replace(/^guildhall@/, '');
  const path = source.replace(/^file:/, '');
  const vendor = join(project, VENDOR);
  mkdirSync(vendor);
  if (about(path, () => statSync(path)).isDirectory()) return `file:${VENDOR}/${pack(path, vendor)}`;
  if (!/\.(?:tgz|tar\.gz|tar)$/.test(path)) throw new Error(`${path} is no tarball. "npm pack" writes one.`);
  copyFileSync(path, join(vendor, 'guildhall.tgz'));
  return `file:${VENDOR}/guildhall.tgz`;
}
