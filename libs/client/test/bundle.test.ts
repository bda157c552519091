import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { root } from '../../../test/support/cli.js';

// An entry point keeps all of its exports.
test.each(['guildhall/client', './sdks/typescript/dist/browser.js'])(
  'for browsers, %s is under 15 KB and holds nothing of zod, Node or the server',
  async (input) => {
    const bundle = await rolldown({ input, cwd: root, platform: 'browser' });
    const [chunk, ...others] = (await bundle.generate({ minify: true })).output;
    const strangers = chunk.moduleIds.filter(
      (id) => !/\/(libs\/(client|protocol|worldmap)|sdks\/typescript)\/dist\//.test(id),
    );
    expect([...strangers, ...others, ...chunk.imports, ...chunk.dynamicImports]).toEqual([]);
    expect(chunk.exports).toEqual(expect.arrayContaining(['Guildhall', 'Replay', 'LiveReplay']));
    expect(chunk.code).not.toMatch(/["'`]node:|\bprocess\.|\bBuffer\b|\brequire\(|_zod/);
    expect(gzipSync(chunk.code).length).toBeLessThan(15_000);
  },
);
