// CPU time of the servers and their stores for one battle, from its request until it is settled and stored.
import { ok, strictEqual } from 'node:assert';
import { median } from '../percentile.js';
import { type Battle, fightOverRest, SETTLE_MS, TRAINING } from '../calls/battle.js';
import { httpClient, openSockets, PLAYERS, signIn, spread } from '../servers/clients.js';
import { compare, report, type Workload } from '../servers/compare.js';
import { bothForms, type Deployment, floor, serverSuite } from '../servers/deployments.js';
import { floorWorkloads } from '../servers/save-files.js';

const IDLE_BATTLES = 51;

async function fightersOf(form: Deployment) {
  const http = httpClient(form.origin);
  const tokens = await signIn(http);
  const goldOf = async (player: number) =>
    (JSON.parse(await http('GET', '/v1/guild', tokens[player])) as { wallet: { gold: number } }).wallet.gold;
  const gold: number[] = [];
  await spread(PLAYERS, async (player) => (gold[player] = await goldOf(player)));

  // Half of the players wait over REST, and only the other half have a socket to push to.
  const half = PLAYERS / 2;
  const sockets = await openSockets(form.origin, tokens.slice(half));
  const overRest = (player: number) => fightOverRest(http, tokens[player]);
  const overSocket = (player: number) =>
    new Promise<Battle>((resolve, reject) => {
      const socket = sockets[player - half];
      ok(socket);
      setTimeout(() => reject(new Error('A battle did not settle.')), SETTLE_MS).unref();
      socket.onPush = (event, data) => event === 'battle.settled' && resolve(data as Battle);
      socket.request('battles.start', TRAINING).catch(reject);
    });

  const workload = (name: string, first: number, fight: (player: number) => Promise<Battle>): Workload => ({
    name: `${form.name}, ${name}`,
    deployment: form,
    count: half,
    async work(n) {
      const { status, rewards } = await fight(first + n);
      ok(status === 'done' && rewards.gold > 0, `A battle ended as ${status}, paying ${JSON.stringify(rewards)}.`);
      gold[first + n] = (gold[first + n] ?? 0) + rewards.gold;
    },
  });
  return {
    workloads: [workload('REST', 0, overRest), workload('WebSocket', half, overSocket)],
    async idleLatency() {
      const { name, work } = workload('REST', 0, overRest);
      const times = [];
      for (let n = 0; n < IDLE_BATTLES; n++) {
        const startedAt = performance.now();
        await work(n);
        times.push(performance.now() - startedAt);
      }
      return [name, { 'median ms': Number(median(times).toFixed(1)) }] as const;
    },
    checkWallets: () => spread(PLAYERS, async (player) => strictEqual(await goldOf(player), gold[player])),
  };
}

await serverSuite(async () => {
  const { write } = floorWorkloads(await floor());
  const forms = [];
  for (const form of await bothForms()) forms.push(await fightersOf(form));
  const workloads = [{ ...write, name: 'floor, one write' }, ...forms.flatMap((form) => form.workloads)];
  await compare('One battle of four against four', workloads);
  const idle = [];
  for (const form of forms) idle.push(await form.idleLatency());
  report('From request to outcome, on an idle server', Object.fromEntries(idle));
  for (const form of forms) await form.checkWallets();
});
