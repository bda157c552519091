import { execFile, spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { MONO_LIBRARIES } from '../../scripts/programs.js';

export const NEWTONSOFT = MONO_LIBRARIES['libnewtonsoft-json5.0-cil'];

/** A failure's message holds all that the program printed. */
export const run = (command, ...args) =>
  promisify(execFile)(command, args, { timeout: 110_000 }).catch(({ message, stdout }) =>
    Promise.reject(new Error(message + stdout)),
  );

/**
 * Gives what a program printed. On a busy machine Mono 6.8 now and then aborts after `Main` has returned, as it stops
 * its thread for sockets. That one crash is let pass, so the caller must check that the output is whole.
 */
export async function outputOf(program, ...args) {
  const options = { cwd: dirname(program), timeout: 110_000 };
  const { stdout } = await promisify(execFile)('mono', [program, ...args], options).catch((error) => {
    if (error.stdout.includes('* Assertion at mono-threads.c')) return error;
    throw error;
  });
  return stdout.split('* Assertion at')[0];
}

export const sourcesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.cs'))
    .map((name) => join(folder, name));

/** Against no more than a game must have. Any warning fails, but that of a member without documentation. */
export const compile = (program, sources) =>
  run(
    'mcs',
    `-out:${program}`,
    `-doc:${program}.xml`,
    '-warnaserror',
    '-nowarn:1591',
    `-r:System.Net.Http,${NEWTONSOFT}`,
    ...sources,
  );

/** Starts the program of `test/studio/csharp/Host.cs`, which runs one scenario after another. */
export function startScenarios(program) {
  const child = spawn('mono', [program], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  return {
    /** Gives what the scenario returns. Meanwhile it may ask for any of the `steps`. */
    async play(scenario, input = {}, steps = {}) {
      send({ scenario, input });
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Error('The C# program has ended.');
        const { step, argument, result, error } = JSON.parse(value);
        if (error) throw new Error(error);
        if (!step) return result;
        send({ answer: await steps[step](argument) });
      }
    },
    stop: () => child.kill(),
  };
}
