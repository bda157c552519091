// A crowd that watches one siege, which bots of several alliances fight.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BEHAVIOURS, Population } from '#bots';
import { quick } from '../quick.js';
import { httpClient, signIn } from '../servers/clients.js';
import { report } from '../servers/compare.js';
import { atEnd, oneProcess, serverSuite } from '../servers/deployments.js';
import { openWatchers, packWith } from '../world/setup.js';
import { measureTicks } from '../world/ticks.js';

const [WATCHERS, BOTS, SECONDS] = quick ? [10, 4, 1] : [1000, 150, 20];
const CITY = { x: 16, y: 16 };
const SETTINGS = {
  side: 64,
  secondsPerTile: quick ? 0.01 : 0.2,
  recruitSeconds: 1,
  campBuildSeconds: 0,
  noticeSeconds: 0,
  guardPauseSeconds: 0,
  camp: { garrison: 0, durability: 1 },
  city: { garrison: 1_000_000, garrisonEncounterId: 'bandit-toll' },
};

await serverSuite(async () => {
  const { origin, servers } = await oneProcess(['--content', await packWith(SETTINGS)]);
  const behaviours = BEHAVIOURS.filter(({ name }) => name === 'join' || name === 'besiege');
  const bots = await Population.signIn({ url: origin, count: BOTS, seed: 'siege', secret: randomUUID(), behaviours });
  atEnd(() => bots.close());
  const { worlds } = await bots.bots[0]!.call('worlds.list');
  const worldId = worlds[0]!.id;
  for (const bot of bots.bots) await bot.call('worlds.join', { worldId, ...CITY });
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
