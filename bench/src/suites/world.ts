// A full world in one process, set up and driven through the API. No guild has an ally, so marches that meet fight.
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { Database, openExistingDataFolder } from '#store';
import { quick } from '../quick.js';
import { httpClient } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';
import { crowd } from '../world/crowd.js';
import { catchUp } from '../scale/outage.js';
import { openWatchers, packWith, watch } from '../world/setup.js';
import { measureTicks, peakMegabytes } from '../world/ticks.js';

const [SIDE, GUILDS, WATCHERS, SECONDS, OUTAGE_SECONDS] = quick ? [128, 20, 10, 1, 3] : [1500, 10_000, 2000, 30, 600];
const PANS_PER_SECOND = WATCHERS / 20;

async function census(dir: string) {
  const visit = await openExistingDataFolder(dir);
  const database = new Database(visit.databaseUrl);
  const moving = await database.worldObject.count({ where: { document: { contains: '"departAt"' } } });
  const fights = await database.battle.count();
  await database.$disconnect().then(visit.close);
  return { moving, fights };
}

await serverSuite(async () => {
  const args = ['--content', await packWith({ side: SIDE })];
  const { origin, dir, servers } = await oneProcess(args);
  const server = servers[0]!;
  const random = seedrandom('pans');
  const { tokens, worldId, route, homes } = await crowd(origin, GUILDS);
  const { sockets, traffic } = await openWatchers(origin, tokens.slice(0, WATCHERS), worldId, (n) => homes[n]!);
  let next = 0;
  const panning = setInterval(() => {
    const { x, y } = homes[(next = (next + 1) % WATCHERS)]!;
    watch(sockets[next]!, worldId, { x: x + Math.floor(random() * 32), y }).catch(() => {});
  }, 1000 / PANS_PER_SECOND);
  await sleep(quick ? 0 : 3000);
  const [before, { frames }] = [await census(dir), traffic];
  const ticks = await measureTicks(server, SECONDS);
  const after = await census(dir);
  clearInterval(panning);
  const load = {
    'marches moving': after.moving,
    'fights/s': Math.round((after.fights - before.fights) / SECONDS),
    'frames/s': Math.round((traffic.frames - frames) / SECONDS),
    'peak MB': peakMegabytes(server),
  };

  await server.stop('SIGKILL');
  const killedAt = performance.now();
  const restarted = await oneProcess(args, dir);
  const again = httpClient(restarted.origin);
  const joined = () => again('POST', `${route}/home`, tokens[0], '{}').then(Boolean, () => false);
  while (!(await joined())) await sleep(50);
  const restart = { 'restart s': Number(((performance.now() - killedAt) / 1000).toFixed(1)) };
  report(`${SIDE} × ${SIDE}, ${GUILDS} guilds, ${WATCHERS} watchers`, {
    'one process': { ...ticks, ...load, ...restart },
  });
  report('That world after an outage', { 'one process': await catchUp(restarted, args, worldId, OUTAGE_SECONDS) });
});
