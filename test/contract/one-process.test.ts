import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startLoad } from '../support/load.js';
import { startOneProcess } from '../support/server.js';
import { contract } from './suite.js';

contract(startOneProcess, function faults(get) {
  test(
    'kill -9 under load, and a stop or crash of PostgreSQL, lose and double nothing',
    { timeout: 120_000 },
    async () => {
      const load = await startLoad(get());
      const postgres = () => parseInt(readFileSync(join(get().dir, 'postgres/postmaster.pid'), 'utf8'));
      for (const signal of ['SIGINT', 'SIGQUIT']) {
        await load.progress();
        await get().restart('SIGKILL');
        await load.progress();
        const pid = postgres();
        process.kill(pid, signal);
        await vi.waitFor(() => expect(postgres()).not.toBe(pid), 30_000);
      }
      await load.progress();
      await load.verify();
    },
  );
});
