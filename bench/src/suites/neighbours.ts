// A bystander's latency while another client floods, against its latency just before, under the default limits.
import { deepStrictEqual, ok } from 'node:assert';
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { ACTION_NAMES, timeBystander } from '../neighbours/bystander.js';
import type { Answers, Orders } from '../neighbours/flooder.js';
import { FLOODS, tiles } from '../neighbours/floods.js';
import { median, percentile } from '../percentile.js';
import { quick } from '../quick.js';
import { type Http, httpClient, signIn } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { atEnd, cluster, type Deployment, oneProcess, serverSuite } from '../servers/deployments.js';

const [IDLE_SECONDS, FLOOD_SECONDS] = quick ? [0.1, 0.1] : [3, 10];
const DEFAULT_LIMITS = { GUILDHALL_RATE_LIMIT_SCALE: '1' };
const REFUSALS = ['rate_limited', 'too_many_pending', 'unavailable'];

async function storeSaves(http: Http, tokens: string[], count: number): Promise<void> {
  for (const token of tokens) {
    for (let key = 0; key < (quick ? Math.min(count, 1) : count); key++)
      await http('PUT', `/v1/saves/${key}`, token, tiles(254));
  }
}

/** Runs `during` from the flood's first answer on, and gives the answers that the flood had by then. */
async function whileFlooding<Result>(orders: Orders, during: () => Promise<Result>) {
  const flooder = new Worker(new URL('../neighbours/flooder.js', import.meta.url), { workerData: orders });
  atEnd(() => flooder.terminate());
  await once(flooder, 'message');
  const result = await during();
  const exited = once(flooder, 'exit');
  flooder.postMessage('stop');
  const [answers] = (await once(flooder, 'message')) as [Answers];
  // What the flood has left waiting must not count towards the next idle time.
  await (quick ? flooder.terminate() : exited.then(() => sleep(1000)));
  return { result, answers };
}

async function measure({ name, origin }: Deployment): Promise<void> {
  const http = httpClient(origin);
  const tokens = await signIn(
    http,
    FLOODS.reduce((sum, { guilds }) => sum + guilds, ACTION_NAMES.length),
  );
  const bystanders = tokens.splice(0, ACTION_NAMES.length);
  const flooders = FLOODS.map(({ guilds }) => tokens.splice(0, guilds));
  await Promise.all([
    timeBystander(http, bystanders, FLOOD_SECONDS),
    ...FLOODS.map(({ saves = 0 }, index) => storeSaves(http, flooders[index]!, saves)),
  ]);

  const rows: Record<string, object> = {};
  for (const [index, flood] of FLOODS.entries()) {
    const idle = await timeBystander(http, bystanders, IDLE_SECONDS);
    const { result: flooded, answers } = await whileFlooding({ index, origin, tokens: flooders[index]! }, () =>
      timeBystander(http, bystanders, FLOOD_SECONDS),
    );
    if (flood.guilds > 0) {
      const mistakes = Object.keys(answers).filter((code) => code !== 'served' && !REFUSALS.includes(code));
      deepStrictEqual(mistakes, [], `${flood.name}: the flood's own requests are wrong.`);
      ok(answers.served, `${flood.name}: none of the flood was served.`);
    }
    const cells = ACTION_NAMES.map((action) => {
      const [before, during] = [median(idle[action]), median(flooded[action])];
      return [`${action}: idle ms, ×`, `${before.toFixed(1)}, ${(during / before).toFixed(1)}`];
    });
    rows[flood.name] = {
      ...Object.fromEntries(cells),
      'read: 95% ms': Math.round(percentile(flooded.read, 0.95)),
      'the flood got': Object.entries(answers)
        .map(([code, count]) => `${count} ${code}`)
        .join(', '),
      load: Number(loadavg()[0]?.toFixed(1)),
    };
  }
  report(`${name}: a bystander's median latency under a flood`, rows);
}

await serverSuite(async () => measure(await oneProcess([], undefined, DEFAULT_LIMITS)));
if (!quick) await serverSuite(async () => measure(await cluster(DEFAULT_LIMITS)));
