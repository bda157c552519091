import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("a driver's error is logged without its connection or its password", () => {
  const script = `import { log } from '${new URL('../dist/log.js', import.meta.url).href}';
    const command = { name: 'auth', args: ['a password'] };
    log.warn({ err: Object.assign(new Error('refused'), { client: { secretKey: 1 }, command }) });`;
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' });
  expect(JSON.parse(stderr).err).toEqual({
    type: 'Error',
    message: 'refused',
    stack: expect.any(String),
    command: { name: 'auth' },
  });
});
