import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { SHORT_LIVED_FLAGS } from '../../bench/src/short-lived.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const bin = `${root}apps/cli/bin/guildhall.js`;
/** Node's arguments for the built command. */
export const COMMAND = [...SHORT_LIVED_FLAGS, bin];

/** Runs the built command to its end. */
export function guildhall(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...args], { encoding: 'utf8' });
  return { status, stdout, stderr };
}
