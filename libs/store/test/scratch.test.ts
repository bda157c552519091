import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { root } from '../../../test/support/cli.js';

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
  await expect(once(connect(redis.port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
  rmSync(socketFolder, { recursive: true });
});
