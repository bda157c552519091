// The operators' figures in a large game: a day's rollup, each page's operation, and mail to a segment.
import { deepStrictEqual, ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { analyticsContract, audiencesContract, eventsContract, mailContract } from '#plugins';
import { signInOperator } from '../ops/operator.js';
import { quick } from '../quick.js';
import { PAST_DAYS as days, storePast, storeYesterday } from '../scale/analytics-data.js';
import { openDatabase } from '../scale/populate.js';
import { httpClient } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';

const [GUILDS, ACTIVE, VARIETY, CALLS, MAILED] = quick ? [200, 100, 1, 1, 200] : [1_000_000, 200_000, 100, 20, 50_000];

const { players, retention, funnels, revenue, economy, experiments } = analyticsContract.operations;
const { mailSegment, listMailings } = mailContract.operations;

await serverSuite(async () => {
  const deployment = await oneProcess();
  await httpClient(deployment.origin)('POST', '/v1/auth/device', undefined, '{"deviceId": "benchmark-device-model"}');
  const [ask, database] = [await signInOperator(deployment), await openDatabase(deployment.dir)];
  await storePast(database, GUILDS, VARIETY);

  const rows: Record<string, object> = {};
  async function measure(name: string, times: number, work: () => Promise<unknown>): Promise<void> {
    const before = cpuMicros(deployment.pids);
    for (let n = 0; n < times; n++) await work();
    const parts = Object.entries(cpuMicros(deployment.pids));
    rows[name] = Object.fromEntries(parts.map(([part, after]) => [part, (after - before[part]!) / 1000 / times]));
  }
  async function until(isDone: () => Promise<boolean>): Promise<void> {
    while (!(await isDone())) await sleep(quick ? 200 : 1000);
  }

  await storeYesterday(database, ACTIVE);
  await measure(`A day's rollup, of ${ACTIVE} active guilds`, 1, () =>
    until(async () => (await ask(players, { days: 2 })).days[0]!.status === 'complete'),
  );
  const [[visited], [bought]] = [(await ask(players, { days: 2 })).days, (await ask(revenue, { days: 2 })).days];
  deepStrictEqual([visited?.active, bought?.purchases], [ACTIVE, ACTIVE / 50]);

  const pages = {
    players: async () => (await ask(players, { days })).days,
    retention: async () => (await ask(retention, { days })).cohorts,
    funnels: async () => (await ask(funnels, { days })).funnels,
    revenue: async () => (await ask(revenue, { days })).products,
    economy: async () => (await ask(economy, { days, asset: 'item:1' })).reasons,
    experiments: async () => (await ask(experiments, {})).experiments,
    segments: async () => (await ask(audiencesContract.operations.sizes, {})).segments,
    calendar: async () => (await ask(eventsContract.operations.calendar, {})).entries,
  };
  for (const [name, read] of Object.entries(pages))
    await measure(name, CALLS, async () => ok((await read()).length > 0, `The page "${name}" is empty.`));

  let recipients = 0;
  await measure('The start of mail to a segment of all guilds', 1, async () => {
    await ask(mailSegment, { segmentId: 'newcomers', subject: 'Welcome', reason: 'A benchmark' });
    await until(async () => (recipients = (await ask(listMailings, {})).items[0]!.recipients) >= MAILED);
  });
  report(`CPU ms with ${GUILDS} guilds and ${days} days, where the mail reached ${recipients}`, rows);
});
