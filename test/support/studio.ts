import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './cli.js';

export const manifestOf = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Our own copies of a new project's tools. */
export const TOOLS = { '@types/node': '@types/node', typescript: 'typescript-native', vitest: 'vitest' };

/** What `npm install` would do, in a moment: the project's own tarball, beside links to only the declared packages. */
export function install(project: string): void {
  const installed = join(project, 'node_modules/guildhall');
  mkdirSync(installed, { recursive: true });
  const tarball = join(project, manifestOf(project).dependencies.guildhall.replace('file:', ''));
  execFileSync('tar', ['-xzf', tarball, '-C', installed, '--strip-components=1']);
  const needed = Object.keys(manifestOf(installed).dependencies).map((name) => [name, name]);
  for (const [name, ours] of [...needed, ...Object.entries(TOOLS)]) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', ours), link);
  }
  mkdirSync(join(project, 'node_modules/.bin'));
  const programs = {
    guildhall: 'guildhall/apps/cli/bin/guildhall.js',
    tsc: 'typescript/bin/tsc',
    vitest: 'vitest/vitest.mjs',
  };
  for (const [name, file] of Object.entries(programs))
    symlinkSync(`../${file}`, join(project, 'node_modules/.bin', name));
}

/** Runs one of the project's scripts. */
export function runScript(project: string, script: string, ...args: string[]) {
  const options = { cwd: project, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } } as const;
  const { status, stdout, stderr } = spawnSync('npm', ['run', '--silent', script, '--', ...args], options);
  return { status, output: stdout + stderr };
}
