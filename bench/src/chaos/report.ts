import { inspect } from 'node:util';

export function report(passed: boolean, line: string): void {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${line}`);
  if (!passed) process.exitCode = 1;
}

export const note = (line: string) => console.log(`       ${line}`);

export const describe = (error: unknown) => (error instanceof Error ? String(error) : inspect(error));

/** Gives the seconds that it took. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Each check throws what is wrong, or gives what it saw. */
export async function runChecks(checks: Record<string, () => Promise<string> | string>): Promise<void> {
  for (const [name, check] of Object.entries(checks)) {
    try {
      report(true, `${name}: ${await check()}`);
    } catch (error) {
      report(false, `${name}: ${describe(error)}`);
    }
  }
}
