// Floods a deployment with ten times what it can serve. A quick run makes every check, with fewer players.
// `--only REGEX` picks floods by name, such as `one process: battles, REST`.
import { strictEqual } from 'node:assert';
import { parseArgs } from 'node:util';
import { Database } from '#store';
import { OPTIONS } from '../options.js';
import { battles, writes } from '../overload/loads.js';
import { capacityOf, overload } from '../overload/measure.js';
import { overRest, overSockets } from '../overload/transports.js';
import { quick } from '../quick.js';
import { openDatabase } from '../scale/populate.js';
import { httpClient, signIn } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { atEnd, cluster, type Deployment, oneProcess, serverSuite } from '../servers/deployments.js';

const [PLAYERS, SECONDS] = [quick ? 32 : 1000, 20];
/** Bursts are small enough not to be shed. */
const [WRITE_BURST, BATTLE_BURST] = quick ? [1000, 200] : [1900, 900];
const [WRITE_BURSTS, BATTLE_BURSTS] = quick ? [2, 2] : [20, 6];
const UNANSWERED_PER_PLAYER = 64;
const only = new RegExp(parseArgs({ options: OPTIONS }).values.only ?? '');

async function measure(deployment: Deployment, database: Database): Promise<void> {
  const http = httpClient(deployment.origin);
  const [bystander, ...tokens] = await signIn(http, PLAYERS + 1);
  const scene = { deployment, http, bystander: bystander!, seconds: SECONDS };
  const [sockets, rest] = [await overSockets(deployment.origin, tokens), overRest(deployment.origin, tokens)];
  const [write, battle] = [writes(database), battles(database, sockets)];
  const writeCapacity = await capacityOf(sockets, write, WRITE_BURST, WRITE_BURSTS);
  const battleCapacity = await capacityOf(sockets, battle, BATTLE_BURST, BATTLE_BURSTS);
  const floods = {
    'writes, WebSocket': () => overload(scene, sockets, write, writeCapacity),
    'battles, WebSocket': () => overload(scene, sockets, battle, battleCapacity),
    ...(!quick && {
      'writes, WebSocket, five times': () => overload(scene, sockets, write, writeCapacity, { times: 5 }),
      'writes, WebSocket, retried at once': () =>
        overload(scene, sockets, write, writeCapacity, { mostUnanswered: PLAYERS * UNANSWERED_PER_PLAYER }),
      // Node accepts one connection in each turn of its event loop, so these requests also wait for that.
      'battles, REST, new connections': () => overload(scene, rest, battle, battleCapacity),
    }),
    'battles, REST, open connections': () => rest.connect().then(() => overload(scene, rest, battle, battleCapacity)),
    ...(!quick && {
      'battles, REST, five times': () =>
        rest.connect().then(() => overload(scene, rest, battle, battleCapacity, { times: 5 })),
    }),
  };
  const rows: Record<string, Awaited<ReturnType<typeof overload>>> = {};
  for (const [name, run] of Object.entries(floods)) {
    if (only.test(`${deployment.name}: ${name}`)) rows[name] = await run();
  }
  report(`${deployment.name}, flooded`, rows);
  for (const [name, row] of Object.entries(rows)) strictEqual(row['then: refused'], 0, `It still sheds after ${name}.`);
}

await serverSuite(async () => {
  // With one thread, a quick run's battles outpace the worker however many cores there are.
  const single = await oneProcess([], undefined, quick ? { GUILDHALL_BATTLE_THREADS: '1' } : {});
  await measure(single, await openDatabase(single.dir));
});
if (!quick) {
  await serverSuite(async () => {
    const many = await cluster();
    const database = new Database(many.databaseUrl, { connections: 1 });
    atEnd(() => database.$disconnect());
    await measure(many, database);
  });
}
