// What webhooks add to a command that pays, and how fast a backlog is delivered and read.
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { operatorClient } from '#client/operator';
import { webhooksContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { quick } from '../quick.js';
import { httpClient, signIn } from '../servers/clients.js';
import { compare, report, round, type Workload } from '../servers/compare.js';
import { atEnd, oneProcess, serverSuite } from '../servers/deployments.js';

const CONFIG = fileURLToPath(new URL('../servers/webhooks-config.js', import.meta.url));
const PLAYERS = quick ? 8 : 500;
const COMMANDS = quick ? 16 : 2000;
const BACKLOG_THOUSANDS = quick ? 1 : 20;
const DELIVERY_MS = 120_000;
const password = randomUUID();

/** The ids of the commands' events. The grants of a new guild also arrive, and are left out. */
const received = new Set<string>();
const receiver = createServer((request, response) => {
  void json(request).then((body) => {
    const { id, type, data } = body as { id: string; type: string; data: { reason?: string } };
    if (type === 'toll.rung' || data.reason === 'toll') received.add(id);
    response.writeHead(204).end();
  });
});

async function untilReceived(count: number): Promise<void> {
  for (const deadline = Date.now() + DELIVERY_MS; received.size < count; await sleep(10))
    if (Date.now() > deadline) throw new Error(`Only ${received.size} of ${count} webhooks arrived.`);
}

async function start(name: string, settings: NodeJS.ProcessEnv) {
  const deployment = await oneProcess(['--config', CONFIG], undefined, {
    ...settings,
    GUILDHALL_ADMIN_PASSWORD: password,
  });
  const http = httpClient(deployment.origin);
  const tokens = await signIn(http, PLAYERS);
  let events = 0;
  /** A round ends when its last webhook has arrived, so that it is charged for all of them. */
  const workload = (path: string, count: number, eventsEach: number): Workload => ({
    name,
    deployment,
    count,
    async work(n) {
      events += eventsEach;
      await http('POST', path, tokens[n % PLAYERS], '{}');
      if (settings.BENCH_URL && n === count - 1) await untilReceived(events);
    },
  });
  return { deployment, workload };
}

async function readWholeFeed(origin: string) {
  const { token } = await operatorClient(origin)(admin.signIn, { name: 'admin', password });
  const [ask, began, ids] = [operatorClient(origin, token), performance.now(), new Set<string>()];
  for (let cursor: string | undefined, hasMore = true; hasMore;) {
    const page = await ask(webhooksContract.operations.readFeed, { cursor, limit: 1000 });
    for (const { id } of page.items) ids.add(id);
    ({ next: cursor, hasMore } = page);
  }
  const perSecond = Math.round(ids.size / ((performance.now() - began) / 1000));
  if ([...received].some((id) => !ids.has(id))) throw new Error('The feed lacks an event that was delivered.');
  return perSecond;
}

await serverSuite(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => receiver.close().closeAllConnections());
  const endpoint = {
    BENCH_URL: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`,
    BENCH_SECRET: `whsec_${randomBytes(32).toString('base64')}`,
  };
  const [sending, ...others] = await Promise.all([
    start('feed and endpoint', endpoint),
    ...(quick ? [] : [start('no plugin', {}), start('feed', { BENCH_FEED: 'yes' })]),
  ]);
  const paying = [...others, sending].map(({ workload }) => workload('/v1/toll', COMMANDS, 1));
  await compare('A command that pays, and so has one event', paying);

  const { perSecond, micros } = await round(sending.workload('/v1/toll/bell', BACKLOG_THOUSANDS, 1000));
  report(`A backlog of ${BACKLOG_THOUSANDS},000 events`, {
    'Stored and delivered': { 'per second': Math.round(perSecond * 1000), 'CPU µs': Math.round(micros / 1000) },
    'Read from the feed': { 'per second': await readWholeFeed(sending.deployment.origin) },
  });
});
