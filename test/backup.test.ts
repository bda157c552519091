import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { guildhall } from './support/cli.js';
import { request, signIn } from './support/client.js';
import { startOneProcess, startServer, temporaryFolder } from './support/server.js';

const dir = temporaryFolder();
afterAll(() => rmSync(dir, { recursive: true, force: true }));

test(
  'a backup of a running server restores into an empty data folder, and only whole',
  { timeout: 120_000 },
  async () => {
    const original = await startOneProcess();
    const [file, cut, data] = ['guildhall.backup', 'cut.backup', 'data'].map((name) => join(dir, name));
    const player = await signIn(original);
    await player.put('/v1/saves/a', { text: 'é😀\n\\.' });
    const { id } = await player.fight();
    const paths = ['guild', 'guild/ledger', 'saves/a', `battles/${id}`, `battles/${id}/replay`];
    const everything = (deployment) =>
      Promise.all(
        paths.map(
          async (path) =>
            (
              await request(deployment, 'GET', `/v1/${path}`, undefined, {
                authorization: `Bearer ${player.accessToken}`,
              })
            ).body,
        ),
      );
    const before = await everything(original);
    expect(guildhall('backup', file, '--data', original.dir)).toMatchObject({ status: 0, stderr: '' });
    await original.close();
    expect(statSync(file).mode & 0o777).toBe(0o600);

    writeFileSync(cut, readFileSync(file).subarray(0, -200));
    expect(guildhall('restore', cut, '--data', data)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('end of file'),
    });
    expect(guildhall('restore', file, '--data', data)).toMatchObject({ status: 0, stderr: '' });
    expect(guildhall('restore', file, '--data', data)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not empty'),
    });
    const server = await startServer(['--data', data]);
    expect(await everything({ gateways: () => [server] })).toEqual(before);
    await server.stop();
  },
);

test('what is not a backup is refused', () => {
  expect(guildhall('restore', import.meta.filename, '--data', join(dir, 'unused')).stderr).toMatch(/is not a backup/);
});
