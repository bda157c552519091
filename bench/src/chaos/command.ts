import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { cleanEnv } from '../servers/process.js';

/** Runs one version's `guildhall`, and gives what it printed as one line. It rejects with that unless the status is 0. */
export async function runCommand(program: URL, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const options = { env: { ...cleanEnv, ...env }, timeout: 300_000 };
  const { stdout } = await promisify(execFile)(process.execPath, [fileURLToPath(program), ...args], options).catch(
    (error: Error & { stdout: string }) => Promise.reject(new Error(error.message + error.stdout)),
  );
  return stdout.trim().replaceAll('\n', ' ');
}
