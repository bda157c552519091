import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { freePort } from '#store/scratch';
import { root } from '../../../test/support/cli.js';

test('no free port is given twice, or is one that the system hands out', async () => {
  const ports = await Promise.all(Array.from({ length: 300 }, freePort));
  expect(new Set(ports).size).toBe(300);
  expect(Math.max(...ports)).toBeLessThan(32_768);
});

test('throwaway servers end with a process that was killed', async () => {
  const script = `import { startPostgres, startRedis } from '#store/scratch';
    console.log(JSON.stringify([await startPostgres(), await startRedis()]));`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: root });
  const [postgres, redis] = JSON.parse(String(await once(child.stdout, 'data')));
  const socketFolder = new URL(postgres.url).searchParams.get('host')!;
  const traces = () => [postgres.dir, `${socketFolder}/.s.PGSQL.5432`].filter(existsSync);
  expect(traces()).toHaveLength(2);

  child.kill('SIGKILL');
  await vi.waitFor(() => expect(traces()).toEqual([]), 30_000);
  const reachRedis = () => once(connect(redis.port, '127.0.0.1').end(), 'close');
  await vi.waitFor(() => expect(reachRedis()).rejects.toThrow('ECONNREFUSED'), 30_000);
  rmSync(socketFolder, { recursive: true });
});
