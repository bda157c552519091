import { test } from 'vitest';
import { startLoad } from '../support/load.js';
import { startOneProcess } from '../support/server.js';
import { contract } from './suite.js';

contract(startOneProcess, function faults(get) {
  test('kill -9 under load, three times, loses and doubles nothing', { timeout: 120_000 }, async () => {
    const load = await startLoad(get());
    for (let kill = 0; kill < 3; kill++) {
      await load.progress();
      await get().restart('SIGKILL');
    }
    await load.progress();
    await load.verify();
  });
});
