import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { root } from '../../../test/support/cli.js';

test('the bundle for browsers holds nothing of Node or of the server', async () => {
  const bundle = await rolldown({ input: 'guildhall/client', cwd: root, platform: 'browser' });
  const [chunk, ...others] = (await bundle.generate({ minify: true })).output;
  const owners = chunk.moduleIds.map(
    (id) => /.*node_modules\/([^/]+)/.exec(id)?.[1] ?? /(?:libs|apps)\/[^/]+/.exec(id)?.[0],
  );
  expect(new Set(owners.filter(Boolean))).toEqual(
    new Set(['libs/client', 'libs/content', 'libs/protocol', 'libs/worldmap', 'uuid', 'zod']),
  );
  expect([...others, ...chunk.imports, ...chunk.dynamicImports]).toEqual([]);
  expect(chunk.code).not.toMatch(/["'`]node:|\bprocess\.|\bBuffer\b|\brequire\(/);
});
