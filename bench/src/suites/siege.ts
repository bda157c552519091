// A crowd that watches one siege, which bots of several alliances fight.
import { setTimeout as sleep } from 'node:timers/promises';
import { quick } from '../quick.js';
import { httpClient, signIn } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';
import { besiegers, CITY, ENDLESS_SIEGE } from '../world/besiegers.js';
import { openWatchers, packWith } from '../world/setup.js';
import { measureTicks } from '../world/ticks.js';

const [WATCHERS, BOTS, SECONDS] = quick ? [10, 4, 1] : [1000, 150, 20];
const SETTINGS = { ...ENDLESS_SIEGE, secondsPerTile: quick ? 0.01 : 0.2 };

await serverSuite(async () => {
  const { origin, servers } = await oneProcess(['--content', await packWith(SETTINGS)]);
  const { population: bots, worldId } = await besiegers(quick ? 1 : 4, { url: origin, count: BOTS });
  const stop = new AbortController();
  const playing = bots.play({ signal: stop.signal, restMs: () => (quick ? 10 : 2000) });
  while (!bots.answers.has('wars.declare')) await Promise.race([playing, sleep(100)]);

  const { traffic } = await openWatchers(origin, await signIn(httpClient(origin), WATCHERS), worldId, () => CITY);
  await sleep(quick ? 0 : 5000);
  const { frames, bytes } = traffic;
  const ticks = await measureTicks(servers[0]!, SECONDS);
  const load = {
    'frames/s': Math.round((traffic.frames - frames) / SECONDS),
    'bytes a frame': Math.round((traffic.bytes - bytes) / (traffic.frames - frames)),
  };
  stop.abort();
  await playing;
  report(`${WATCHERS} watchers on a siege by ${BOTS} guilds`, { 'one process': { ...ticks, ...load } });
});
