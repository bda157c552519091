import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const bin = `${root}apps/cli/bin/guildhall.js`;
/** Node's arguments for the built command. A test's process ends before V8's background work could repay its CPU time. */
export const COMMAND = ['--no-opt', '--single-threaded-gc', '--min-semi-space-size=16', bin];

/** Runs the built command to its end. */
export function guildhall(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...args], { encoding: 'utf8' });
  return { status, stdout, stderr };
}
