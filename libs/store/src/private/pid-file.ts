// Reads `postmaster.pid`, and tells a running PostgreSQL from what a killed one left behind.
import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.js';

/** This is higher than any system's process ids. */
const NO_PROCESS = 2 ** 31 - 1;
const WRITING_MS = 2000;

export interface PidFile {
  pid: number;
  socketFolder: string | undefined;
  running: boolean;
  /** Whether it has finished recovery, and accepts connections. */
  ready: boolean;
}

/** Names a database folder on its server's command line. A copy of the folder gets another name. */
export function labelOf(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `guildhall-${dev.toString(36)}-${ino.toString(36)}-`;
}

/** A zombie has no command line, and a process that was given the same id has another. */
export function isRunning(pid: number, label: string): boolean {
  if (process.platform !== 'linux') return spawnSync('ps', ['-wwo', 'args=', '-p', `${pid}`]).stdout.includes(label);
  try {
    return readFileSync(`/proc/${pid}/cmdline`).includes(label);
  } catch {
    return false;
  }
}

/**
 * Reads the file, and strikes out the id of a server that is gone: PostgreSQL would take any process with that id for
 * a rival. The rest stays, since it makes a new server wait until the old one's children have stopped writing.
 */
export function checkPidFile(folder: string): PidFile | undefined {
  let handle: number;
  try {
    handle = openSync(join(folder, 'postmaster.pid'), 'r+');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
  try {
    const lines = readFileSync(handle, 'utf8').split('\n');
    if (lines[0] === '' && Math.abs(Date.now() - fstatSync(handle).mtimeMs) < WRITING_MS) return undefined;
    const pid = Number(lines[0]);
    const running = isRunning(pid, labelOf(folder));
    // Written through the handle, so that a file which a new server has just put in its place stays as it is.
    if (!running) writeSync(handle, [NO_PROCESS, ...lines.slice(1)].join('\n'), 0);
    return { pid, socketFolder: lines[4] || undefined, running, ready: running && lines[7]?.trim() === 'ready' };
  } finally {
    closeSync(handle);
  }
}
