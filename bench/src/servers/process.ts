import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '#store/scratch';
import { quick } from '../quick.js';
import { SHORT_LIVED_FLAGS } from '../short-lived.js';

const START_MS = 180_000;
const METRICS_TOKEN = randomUUID();

export interface Server {
  origin: string;
  pid: number;
  ready: () => Promise<void>;
  metrics: () => Promise<string>;
  memory: () => Promise<NodeJS.MemoryUsage>;
  running: () => boolean;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** The user's own settings never reach a measured server: a benchmark must not write to their database. */
export const cleanEnv = { PATH: process.env.PATH, HOME: process.env.HOME, NODE_OPTIONS: process.env.NODE_OPTIONS };

/** Starts a Node program that serves `/readyz` on the port given in `PORT` and after `--port`. */
export async function startServer(
  program: URL,
  args: string[] = [],
  env: NodeJS.ProcessEnv = {},
  log: 'inherit' | number = 'inherit',
): Promise<Server> {
  const port = String(await freePort());
  const origin = `http://127.0.0.1:${port}`;
  const child = fork(program, [...args, '--port', port], {
    env: { ...cleanEnv, ...env, PORT: port, GUILDHALL_METRICS_TOKEN: METRICS_TOKEN },
    execArgv: [...(quick ? SHORT_LIVED_FLAGS : []), '--import', new URL('memory-probe.js', import.meta.url).href],
    stdio: ['ignore', 'ignore', log, 'ipc'],
  });
  const exited = once(child, 'exit');
  const isReady = () =>
    fetch(`${origin}/readyz`).then(
      (reply) => reply.ok,
      () => false,
    );
  return {
    origin,
    pid: child.pid ?? 0,
    async ready() {
      const deadline = Date.now() + START_MS;
      while (!(await isReady())) {
        if (child.exitCode !== null || Date.now() > deadline) throw new Error(`${program.pathname} did not start.`);
        await sleep(100);
      }
    },
    async metrics() {
      const reply = await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
      if (!reply.ok) throw new Error(`${origin}/metrics gave ${reply.status}.`);
      return reply.text();
    },
    async memory() {
      child.send('memory');
      return (await once(child, 'message'))[0] as NodeJS.MemoryUsage;
    },
    running: () => child.exitCode === null && child.signalCode === null,
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}
