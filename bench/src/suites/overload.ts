// Finds what a deployment can serve, offers it ten times that, and watches it recover.
import { ok, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { quick } from '../quick.js';
import { httpClient, signIn } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { bothForms, type Deployment, serverSuite } from '../servers/deployments.js';
import { type Lines, type Load, restLines, socketLines } from '../servers/flood-lines.js';
import { flood } from '../servers/flood.js';

const [SOCKETS, SECONDS, SAMPLE] = quick ? [16, 0.2, 16] : [1000, 20, 1500];
const SAVE = JSON.stringify({ key: 'slot', value: { notes: 'x'.repeat(1000) } });
const WRITES = { op: 'saves.put', json: SAVE, sample: SAMPLE * (quick ? 1 : 10) };
const BATTLES = { op: 'battles.start', path: '/v1/battles', json: '{"encounterId":"training-yard"}', sample: SAMPLE };

const residentMb = ({ servers }: Deployment) =>
  servers.reduce(
    (sum, { pid }) => sum + Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
    0,
  );

async function settledBattles({ servers }: Deployment): Promise<number> {
  const pages = await Promise.all(servers.map(({ metrics }) => metrics()));
  return Number(/^guildhall_battles_total\{status="done"\} (\d+)/m.exec(pages.join('\n'))?.[1] ?? 0);
}

async function overload(form: Deployment, lines: Lines, load: Load & { sample: number }) {
  const { op, sample } = load;
  /** Also waits for the battles that it began. */
  async function offer(perSecond: number, seconds: number) {
    const [before, start] = [await settledBattles(form), performance.now()];
    const tally = await flood(lines, load, perSecond, seconds);
    while (op === 'battles.start' && (await settledBattles(form)) < before + tally.served.count) await sleep(50);
    const took = (performance.now() - start) / 1000;
    return { ...tally, took, servedPerSecond: tally.served.count / took };
  }

  // Bursts, the first of which warm it up.
  let capacity = 0;
  for (let burst = 0; burst < (quick ? 1 : 4); burst++) {
    capacity = Math.max(capacity, (await offer(sample * 100, 0.01)).servedPerSecond);
  }

  const memory = [residentMb(form)];
  const watching = setInterval(() => memory.push(residentMb(form)), 250);
  const { sent, served, shed, took, ...rates } = await offer(capacity * 10, SECONDS).finally(() =>
    clearInterval(watching),
  );
  ok(quick || shed.count > 0, 'Nothing was shed.');
  // The backlog is measured once a second.
  if (!quick) await sleep(1500);
  const after = await offer(capacity / 4, SECONDS / 10);
  strictEqual(after.shed.count, 0, 'It still sheds a quarter of what it could serve.');

  const peak = (part: number[]) => Math.round(Math.max(...part));
  return {
    'can serve, per second': Math.round(capacity),
    'offered, per second': Math.round(rates.offeredPerSecond),
    'served, per second': Math.round(rates.servedPerSecond),
    'shed, %': Math.round((shed.count / sent) * 100),
    'served: median, 99% ms': `${served.percentile(50)}, ${served.percentile(99)}`,
    'shed: median, 99% ms': `${shed.percentile(50)}, ${shed.percentile(99)}`,
    'MB: before, peak of each half': `${peak(memory.slice(0, 1))}, ${peak(memory.slice(0, memory.length >> 1))}, ${peak(memory.slice(memory.length >> 1))}`,
    'seconds to clear afterwards': Number((took - SECONDS).toFixed(1)),
    'then: median ms': after.served.percentile(50),
    'load average': Number(loadavg()[0]?.toFixed(1)),
  };
}

await serverSuite(async () => {
  for (const form of await bothForms()) {
    const tokens = await signIn(httpClient(form.origin), SOCKETS);
    const sockets = await socketLines(form.origin, tokens);
    report(`${form.name}, at ten times what it can serve`, {
      'writes, WebSocket': await overload(form, sockets, WRITES),
      'battles, WebSocket': await overload(form, sockets, BATTLES),
      'battles, REST': await overload(form, restLines(form.origin, tokens), BATTLES),
    });
  }
});
