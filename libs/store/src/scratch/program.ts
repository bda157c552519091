import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { afterDeath } from './after-death.js';

/** Waits until a server has written `readyText`. It is killed by the function that this gives, or with this process. */
export async function supervise(child: ChildProcess, readyText: string): Promise<() => Promise<void>> {
  const exited = once(child, 'close').finally(afterDeath('kill -9 "$1"', `${child.pid}`));
  let said = '';
  await new Promise<void>((resolve, reject) => {
    for (const output of [child.stdout, child.stderr]) {
      output?.on(
        'data',
        (chunk) => (said.includes(readyText) || (said += String(chunk)).includes(readyText)) && resolve(),
      );
    }
    exited.then(() => reject(new Error(`${child.spawnfile} did not start:\n${said}`)), reject);
  });
  return async () => {
    child.kill('SIGKILL');
    await exited;
  };
}
