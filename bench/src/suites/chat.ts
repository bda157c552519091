// One message to a world's chat, from its request until every listener has it, with the listeners on two gateways.
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../percentile.js';
import { quick } from '../quick.js';
import { httpClient, signIn, Socket, spread } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { cluster, type Deployment, oneProcess, serverSuite } from '../servers/deployments.js';
import { packWith } from '../world/setup.js';

const [SIDE, AUDIENCES, MESSAGES, ROUNDS] = quick ? [64, [2, 4], 2, 1] : [750, [2, 200, 2000], 100, 5];
const PLAYERS = Math.max(...AUDIENCES);
const PATIENCE_MS = 30_000;

async function deploy(args: string[]): Promise<{ origins: string[]; pids: Deployment['pids'] }> {
  if (quick) return oneProcess(args).then(({ origin, pids }) => ({ origins: [origin], pids }));
  const { origin, pids, startRole } = await cluster({}, args);
  const second = await startRole('gateway');
  await second.ready();
  return { origins: [origin, second.origin], pids: { ...pids, 'second gateway': second.pid } };
}

await serverSuite(async () => {
  const { origins, pids } = await deploy(['--content', await packWith({ side: SIDE })]);
  const http = httpClient(origins[0]!);
  const tokens = await signIn(http, PLAYERS);
  const { worlds } = JSON.parse(await http('GET', '/v1/worlds', tokens[0])) as { worlds: { id: string }[] };
  const channelId = `world:${worlds[0]!.id}`;
  await spread(PLAYERS, (n) => http('POST', `/v1/worlds/${worlds[0]!.id}/home`, tokens[n], '{}'));

  const heard = tokens.map((): number[] => []);
  const sockets: Socket[] = [];
  let onHeard = () => {};
  await spread(PLAYERS, async (n) => {
    sockets[n] = await Socket.open(origins[n % origins.length]!, tokens[n]);
    sockets[n].onPush = (event, data) => {
      if (event !== 'chat.world') return;
      heard[n]!.push((data as { number: number }).number);
      onHeard();
    };
  });

  let sent = 0;
  /** The players take turns to speak, which keeps each within the rate limit. */
  async function deliver(listeners: number) {
    const start = performance.now();
    let missing = listeners;
    const arrived = new Promise<void>((resolve) => {
      onHeard = () => {
        if (--missing === 0) resolve();
      };
    });
    const body = JSON.stringify({ text: `We march on the eastern pass at dusk, and this is call ${++sent}.` });
    const reply = await http('POST', `/v1/channels/${channelId}/messages`, tokens[sent % PLAYERS], body);
    await Promise.race([arrived, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (missing > 0) throw new Error(`${missing} of ${listeners} listeners did not get a message.`);
    return { number: (JSON.parse(reply) as { number: number }).number, ms: performance.now() - start };
  }

  async function round(listeners: number) {
    const before = cpuMicros(pids);
    const messages = [];
    while (messages.length < MESSAGES) messages.push(await deliver(listeners));
    const after = cpuMicros(pids);
    const numbers = messages.map(({ number }) => number);
    // Each listener got each message once and in order, and no other socket got any.
    heard.forEach((got, n) => deepStrictEqual(got.splice(0), n < listeners ? numbers : []));
    const spent = (part: string) =>
      Object.keys(pids).reduce((sum, name) => sum + (name.includes(part) ? after[name]! - before[name]! : 0), 0) /
      MESSAGES;
    return { all: spent(''), gateways: spent('gateway'), ms: median(messages, ({ ms }) => ms).ms };
  }

  const rows: Record<string, object> = {};
  for (const listeners of AUDIENCES) {
    await spread(listeners, (n) => sockets[n]!.request('subscribe', JSON.stringify({ topic: `chat.${channelId}` })));
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await round(listeners));
    const { all, gateways, ms } = median(rounds, (one) => one.all);
    rows[`${listeners} listeners`] = {
      'CPU µs': Math.round(all),
      'in the gateways': Math.round(gateways),
      elsewhere: Math.round(all - gateways),
      'µs a listener': Number((all / listeners).toFixed(1)),
      'ms until the last has it': Number(ms.toFixed(1)),
    };
  }
  report("A message to a world's chat, on two gateways", rows);
});
