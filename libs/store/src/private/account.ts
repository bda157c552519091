// PostgreSQL refuses to run as root, so root runs it as another user.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';
import { isRoot } from '../programs.js';

/** Changes the owner of a folder from root to the user who will run PostgreSQL in it. */
export function handOver(folder: string): void {
  if (!isRoot || statSync(folder).uid !== 0) return;
  const user = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  execFileSync('chown', ['-R', `${user}:`, `${folder}/`]);
}

/** Starts a PostgreSQL program on a database folder, as that folder's owner, writing to the file `log`. */
export function spawnIn(folder: string, program: string, args: string[], log: string): ChildProcess {
  const { uid, gid } = statSync(folder);
  const output = openSync(log, 'a', 0o600);
  const handle = openSync(folder, 'r');
  // An open handle leads into the folder even when a parent, such as root's home, is closed to its owner.
  const path = isRoot && process.platform === 'linux' ? '/proc/self/fd/3' : folder;
  try {
    return spawn(program, ['-D', path, ...args], {
      ...(isRoot && { uid, gid }),
      cwd: '/',
      // The user's PG* variables are left out, and the locale is fixed because we match the text of messages.
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
      // PostgreSQL runs in a session of its own, so that Ctrl-C does not stop it while the server is still draining.
      detached: true,
      stdio: ['ignore', output, output, handle],
    });
  } finally {
    closeSync(output);
    closeSync(handle);
  }
}
