import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { startLoad } from '../support/load.js';
import { isLongRun } from '../support/long.js';
import { startOneProcess } from '../support/server.js';
import { settler } from '../support/world.js';
import { contract } from './suite.js';

function faults(get) {
  test('a world goes on after its process has stood still past the deadline of its lease', async () => {
    const [{ id: worldId }] = await get().query((database) => database.world.findMany({ where: { width: 500 } }));
    const player = await settler(get(), worldId, 125, 110);
    const [{ pid }] = get().servers;
    process.kill(pid, 'SIGSTOP');
    await sleep(4600);
    process.kill(pid, 'SIGCONT');
    const [city] = (await player.call('worlds.cities')).cities;
    await player.send('move', { x: city.x + 3, y: city.y });
    // Under way or already there: only the pathfinder gives it a path that ends at the goal.
    const end = async () => (await player.marches())[0].path.at(-1);
    await expect.poll(end).toEqual({ x: city.x + 3, y: city.y });
  });

  test(
    'kill -9 under load, and a stop or crash of PostgreSQL, lose and double nothing',
    { timeout: 120_000 },
    async () => {
      const load = await startLoad(get());
      const postgres = () => parseInt(readFileSync(join(get().dir, 'postgres/postmaster.pid'), 'utf8'));
      for (const signal of ['SIGINT', 'SIGQUIT']) {
        if (isLongRun) await load.progress().then(() => get().restart('SIGKILL'));
        await load.progress();
        const pid = postgres();
        process.kill(pid, signal);
        await vi.waitFor(() => expect(postgres()).not.toBe(pid), 30_000);
      }
      await load.progress();
      await get().restart('SIGKILL');
      await load.verify();
    },
  );
}

// These restart the server or wait for its threads. The test servers of the plugins' tests are of this form too.
contract(startOneProcess, faults, {
  skipsUnlessLong: [
    'credentials',
    'live',
    'hits',
    'arena',
    'accounts',
    'liveOps',
    'releases',
    'world',
    'alliances',
    'overload',
  ],
});
