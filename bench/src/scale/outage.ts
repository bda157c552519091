// How fast a world makes up for an outage.
import { setTimeout as sleep } from 'node:timers/promises';
import { worldContract } from '#plugins/world/contract';
import { Database, openExistingDataFolder } from '#store';
import { type Row, shiftTimes } from '#worldmap';
import { signInOperator } from '../ops/operator.js';
import { openDatabase } from './populate.js';
import { cpuMicros } from '../servers/cpu.js';
import { type Deployment, oneProcess } from '../servers/deployments.js';

/** A world that is no further behind than this takes orders again. */
const CAUGHT_UP_MS = 2000;

/** Moves all the times of a stopped server's world into the past, which spares waiting out the outage. */
async function backdate(dir: string, ms: number): Promise<void> {
  const folder = await openExistingDataFolder(dir);
  const database = new Database(folder.databaseUrl, { connections: 1 });
  const rows = await database.worldObject.findMany();
  const documents = rows.map(({ document }) => JSON.stringify(shiftTimes(JSON.parse(document) as Row, -ms)));
  await database.query`
    UPDATE world_objects o SET document = r.document
    FROM unnest(${rows.map(({ id }) => id)}::int[], ${documents}::text[]) r (id, document) WHERE o.id = r.id`;
  await database.query`UPDATE worlds SET clock = clock - ${ms}`;
  await database.$disconnect().then(folder.close);
}

/** Stops a server of one world, and starts it as if so many seconds had passed. Times it from its first answer on. */
export async function catchUp(stopped: Deployment & { dir: string }, args: string[], worldId: string, seconds: number) {
  await stopped.servers[0]!.stop();
  await backdate(stopped.dir, seconds * 1000);
  const deployment = await oneProcess(args, stopped.dir);
  const [ask, database] = [await signInOperator(deployment), await openDatabase(deployment.dir)];
  const measure = async () => ({
    clock: (await ask(worldContract.operations.getWorld, { worldId })).now,
    fights: await database.battle.count(),
    cpuMs: Object.values(cpuMicros(deployment.pids)).reduce((sum, micros) => sum + micros / 1000, 0),
    at: Date.now(),
  });
  const first = await measure();
  while (Date.now() - (await ask(worldContract.operations.getWorld, { worldId })).now > CAUGHT_UP_MS) await sleep(100);
  const last = await measure();
  const ms = last.at - first.at;
  return {
    'outage s': seconds,
    'caught up in s': Number((ms / 1000).toFixed(1)),
    '× real time': Math.round((last.clock - first.clock) / ms),
    fights: last.fights - first.fights,
    'cores busy': Number(((last.cpuMs - first.cpuMs) / ms).toFixed(2)),
  };
}
