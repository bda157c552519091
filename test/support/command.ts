// The built command in the test's own process, which spares each call a second of loading.
import { format } from 'node:util';
import { vi } from 'vitest';
import { runCommand } from '../../apps/cli/dist/program.js';

/** Gives what `guildhall` of cli.ts does. Calls must not overlap, since they share the console and the environment. */
export async function runWith(env, ...args: string[]) {
  const output = { stdout: '', stderr: '' };
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(console, method).mockImplementation((...parts) => (output[stream] += `${format(...parts)}\n`)),
    vi.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((output[stream] += text))),
  ]);
  const own = process.env;
  process.env = { PATH: own.PATH, ...env };
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.env = own;
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

export const run = (...args: string[]) => runWith({}, ...args);

export const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);
