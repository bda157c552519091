// Finds what a deployment can serve, offers it ten times that, and watches it recover.
import { ok, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { createHistogram, type Histogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { quick } from '../quick.js';
import { fightOverRest } from '../calls/battle.js';
import type { Http } from '../servers/clients.js';
import type { Deployment } from '../servers/deployments.js';
import { flood, type Load, type Offer, recordSince } from './flood.js';
import type { Transport } from './transports.js';

/** A quick flood goes on until it has been shed, so it bites on a machine of any speed. */
const QUICK_SHED = 200;
/** A server sheds sooner for this long after an overload. */
const STRICT_MS = 3000;
const BYSTANDER_PAUSE_MS = 200;

export interface Scene {
  readonly deployment: Deployment;
  readonly http: Http;
  /** The token of a player who takes no part in the flood. */
  readonly bystander: string;
  readonly seconds: number;
}

/** How many times the capacity is offered, and how many requests may be unanswered. */
type Manner = { readonly times?: number } & Pick<Offer, 'mostUnanswered'>;

const residentMb = ({ servers }: Deployment) =>
  servers.reduce(
    (sum, { pid }) => sum + Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
    0,
  );

/** Stores a save and fights a battle, over and over, waiting for each reply. Throws if it is ever refused. */
async function standBy({ http, bystander }: Scene, isOver: () => boolean) {
  const [write, battle] = [createHistogram(), createHistogram()];
  do {
    const start = performance.now();
    await http('PUT', '/v1/saves/bystander', bystander, '{}');
    recordSince(write, start);
    const written = performance.now();
    strictEqual((await fightOverRest(http, bystander)).status, 'done');
    recordSince(battle, written);
    await sleep(BYSTANDER_PAUSE_MS);
  } while (!isOver());
  return { write, battle };
}

/** The best rate at which bursts of that size are served. The first bursts warm the servers up. */
export async function capacityOf(transport: Transport, load: Load, size: number, bursts: number): Promise<number> {
  let best = 0;
  for (let burst = 0; burst < bursts; burst++) {
    const { served, took } = await flood(transport, load, { count: size });
    best = Math.max(best, served.count / took);
  }
  return best;
}

export async function overload(scene: Scene, transport: Transport, load: Load, capacity: number, manner: Manner = {}) {
  const { times = 10, mostUnanswered } = manner;
  const { deployment, seconds } = scene;
  const memory = [residentMb(deployment)];
  const watching = setInterval(() => memory.push(residentMb(deployment)), 250).unref();
  let isOver = false;
  const perSecond = Math.round(capacity * times);
  const offer = {
    count: perSecond * seconds,
    perSecond,
    seconds,
    mostUnanswered,
    untilShed: quick ? QUICK_SHED : undefined,
  };
  const [{ sent, shed, served, servedOnceSent, refused, took, offeredPerSecond }, bystander] = await Promise.all([
    flood(transport, load, offer).finally(() => (isOver = true)),
    standBy(scene, () => isOver),
  ]);
  clearInterval(watching);
  ok(shed > 0, `No ${load.op} was shed.`);
  ok(served.count > 0, `No ${load.op} was served.`);

  await sleep(STRICT_MS);
  const calm = quick ? { count: 1 } : { count: Math.round(capacity / 2), perSecond: capacity / 4 };
  const after = await flood(transport, load, calm);
  await load.verify();

  const ms = (waits: Histogram, ...shares: number[]) => shares.map((share) => waits.percentile(share)).join(', ');
  return {
    'can serve, per second': Math.round(capacity),
    'offered, per second': Math.round(offeredPerSecond),
    'served, per second': Math.round(served.count / took),
    'refused, %': Math.round((refused.count / sent) * 100),
    'served: median, 99% ms': ms(served, 50, 99),
    'once it had a connection': ms(servedOnceSent, 50, 99),
    'refused: median, 99% ms': ms(refused, 50, 99),
    'bystander: write, battle, median ms': `${ms(bystander.write, 50)}, ${ms(bystander.battle, 50)}`,
    'MB more, at the peak': Math.round(Math.max(...memory) - memory[0]!),
    'seconds to clear afterwards': Number((took - seconds).toFixed(1)),
    'then: median ms': after.served.percentile(50),
    'then: refused': after.refused.count,
    'load average': Number(loadavg()[0]?.toFixed(1)),
  };
}
