import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell script when this process ends, even by a signal, unless the returned function was called first.
 * The shell waits for the end of a pipe that only this process holds open.
 */
export function afterDeath(script: string, argument: string): () => void {
  const shell = spawn('sh', ['-c', `read _; ${script}`, 'sh', argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  (shell.stdin as Socket).unref();
  return () => void shell.kill();
}
