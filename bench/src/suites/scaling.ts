// How a cluster's CPU time for a call grows with its processes. One cluster is grown, and measured at each size.
import { ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { fightOverRest } from '../calls/battle.js';
import { OFFER, packWithStall, type Purchase } from '../calls/purchase.js';
import { median } from '../percentile.js';
import { quick } from '../quick.js';
import { CONNECTIONS, type Http, httpClient, signIn, spread } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { cluster, serverSuite } from '../servers/deployments.js';
import { saveWorkloads } from '../servers/save-files.js';

const SIZES = quick ? [1, 2] : [1, 2, 4];
const ROUNDS = quick ? 1 : 3;
/** The rest lets the analytics and the other work that calls leave behind finish. */
const [REST_MS, IDLE_MS] = quick ? [0, 100] : [4000, 5000];
const ROLES = { gateway: 'gateway', meta: 'meta', worker: 'battle-worker', world: 'world' };

/** CPU microseconds by role and store. */
type Usage = Record<string, number>;

const total = (usage: Usage) => Object.values(usage).reduce((sum, micros) => sum + micros, 0);
const mapUsage = (usage: Usage, map: (micros: number, part: string) => number): Usage =>
  Object.fromEntries(Object.entries(usage).map(([part, micros]) => [part, map(micros, part)]));
const rowOf = (usage: Usage) => mapUsage({ all: total(usage), ...usage }, Math.round);

/** `pids` are named `meta`, `meta 2` and so on. */
async function measure(pids: Record<string, number>, work: () => Promise<unknown>) {
  const [before, start] = [cpuMicros(pids), performance.now()];
  await work();
  const usage: Usage = {};
  for (const [name, micros] of Object.entries(cpuMicros(pids))) {
    const part = name.split(' ')[0]!;
    usage[part] = (usage[part] ?? 0) + micros - before[name]!;
  }
  return { usage, ms: performance.now() - start };
}

await serverSuite(async () => {
  const deployment = await cluster({}, ['--content', await packWithStall()]);
  const pids: Record<string, number> = { ...deployment.pids };
  const gateways = [httpClient(deployment.origin)];
  const tokens = await signIn(gateways[0]!);
  // Each player keeps to one gateway, as behind a balancer that keeps connections open.
  const httpOf = (player: number): Http => gateways[player % gateways.length]!;
  const saves = saveWorkloads('', deployment, {
    put: (player, json) => httpOf(player)('PUT', '/v1/saves/slot', tokens[player], json),
    get: async (player) => JSON.parse(await httpOf(player)('GET', '/v1/saves/slot', tokens[player])) as unknown,
  });
  const bought = tokens.map(() => 0);
  async function buy(player: number) {
    const reply = await httpOf(player)('POST', '/v1/shop/purchases', tokens[player], OFFER);
    strictEqual((JSON.parse(reply) as Purchase).guild.wallet.beads, ++bought[player]!);
  }
  const fight = async (player: number) => ok((await fightOverRest(httpOf(player), tokens[player])).rewards.gold > 0);
  const calls = [
    { name: 'write', work: saves.write.work, count: tokens.length },
    { name: 'read', work: saves.read.work, count: tokens.length * 2 },
    { name: 'purchase', work: buy, count: tokens.length / 2 },
    { name: 'battle', work: fight, count: tokens.length / 5 },
  ];

  const idleRows: Record<string, Usage> = {};
  const callRows = calls.map((): Record<string, Usage> => ({}));
  for (const size of SIZES) {
    while (gateways.length < size) {
      for (const [part, role] of Object.entries(ROLES)) {
        const server = await deployment.startRole(role);
        await server.ready();
        pids[`${part} ${server.pid}`] = server.pid;
        if (part === 'gateway') gateways.push(httpClient(server.origin));
      }
    }
    // The connections grow with the cluster, so that each process has as many calls under way at every size.
    const run = ({ work, count }: (typeof calls)[number]) => spread(count, work, CONNECTIONS * size);
    // Each process compiles its code for itself, and so needs a whole round to warm up.
    for (const call of calls) for (let round = 0; round < size; round++) await run(call);

    await sleep(REST_MS);
    const resting = await measure(pids, () => sleep(IDLE_MS));
    const idlePerMs = mapUsage(resting.usage, (micros) => micros / resting.ms);
    idleRows[`${size} of each`] = rowOf(idlePerMs);
    for (const [index, call] of calls.entries()) {
      const rounds: Usage[] = [];
      while (rounds.length < ROUNDS) {
        const { usage, ms } = await measure(pids, () => run(call));
        rounds.push(mapUsage(usage, (micros, part) => Math.max(0, micros - idlePerMs[part]! * ms) / call.count));
      }
      callRows[index]![`${call.name}, ${size} of each`] = rowOf(median(rounds, total));
    }
  }
  report('An idle cluster: CPU ms a second', idleRows);
  report('CPU µs a call over REST, beyond what the cluster uses when idle', Object.assign({}, ...callRows) as object);
});
