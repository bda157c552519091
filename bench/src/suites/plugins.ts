// CPU time of the servers and their stores for a plugin's command that pays: a studio's own, and the shop's.
import { strictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import { quick } from '../quick.js';
import { OFFER, packWithStall, type Purchase } from '../calls/purchase.js';
import { httpClient, openSockets, PLAYERS, signIn } from '../servers/clients.js';
import { compare, type Workload } from '../servers/compare.js';
import { cluster, type Deployment, floor, oneProcess, serverSuite } from '../servers/deployments.js';
import { floorWorkloads } from '../servers/save-files.js';

const CONFIG = fileURLToPath(new URL('../servers/game.js', import.meta.url));
const TOSS = '{"coins":1}';

async function workloadsOf(form: Deployment) {
  const http = httpClient(form.origin);
  const tokens = await signIn(http);
  const sockets = await openSockets(form.origin, tokens);

  /** Each reply must show that the player has now paid once more. */
  function both<Reply>(path: string, op: string, json: string, timesPaid: (reply: Reply) => number | undefined) {
    const paid = tokens.map(() => 0);
    const workload = (via: string, send: (player: number) => Promise<unknown>): Workload => ({
      name: `${form.name}, ${via}`,
      deployment: form,
      count: PLAYERS,
      work: async (player) => strictEqual(timesPaid((await send(player)) as Reply), ++paid[player]!),
    });
    return [
      workload('REST', async (player) => JSON.parse(await http('POST', path, tokens[player], json))),
      workload('WebSocket', (player) => sockets[player]!.request(op, json)),
    ];
  }
  return {
    toss: both<{ tossed: number }>('/v1/well/tosses', 'well.toss', TOSS, ({ tossed }) => tossed),
    buy: both<Purchase>('/v1/shop/purchases', 'shop.buy', OFFER, ({ guild }) => guild.wallet.beads),
  };
}

await serverSuite(async () => {
  const args = ['--config', CONFIG, '--content', await packWithStall()];
  const write = { ...floorWorkloads(await floor()).write, name: 'floor, one write' };
  const forms = [await workloadsOf(await oneProcess(args))];
  if (!quick) forms.push(await workloadsOf(await cluster({}, args)));
  await compare("A plugin's command that pays and changes its state", [write, ...forms.flatMap(({ toss }) => toss)]);
  await compare('Buying an offer', [write, ...forms.flatMap(({ buy }) => buy)]);
});
