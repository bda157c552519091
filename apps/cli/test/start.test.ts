import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startServer, temporaryFolder } from '../../../test/support/server.js';

const dir = temporaryFolder();
afterAll(() => rmSync(dir, { recursive: true }));

test.each([
  [
    [],
    { REDIS_URL: 'redis://127.0.0.1:1' },
    /^exit 1: .*needs DATABASE_URL, GUILDHALL_SECRET, GUILDHALL_ADMIN_PASSWORD/,
  ],
  [
    [],
    { GUILDHALL_SECRET: 'short', DATABASE_URL: 'mysql://a' },
    /^exit 1: .*DATABASE_URL: must.*\nGUILDHALL_SECRET: must/,
  ],
  [['--role', 'meta'], {}, /^exit 1: .*--role is for a cluster/],
  [['--role', 'meta,cook'], {}, /^exit 2: .*"cook" is not a role/],
  [['--port', '70000'], {}, /^exit 2: .*0 to 65535/],
])('start %j with %j names what is wrong', async (args, env, message) => {
  await expect(startServer(['--data', dir, ...args], env)).rejects.toThrow(message);
});

test('a broken pack stops the start, with its file and line', async () => {
  writeFileSync(join(dir, 'pack.yaml'), 'name: Broken\nlineupSize: many\n');
  await expect(startServer(['--data', join(dir, 'data'), '--content', dir])).rejects.toThrow(/pack\.yaml:2/);
});
