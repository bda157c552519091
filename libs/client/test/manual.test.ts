import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standardContracts } from '#plugins/contracts';
import { kernelNotices, kernelPushes } from '#protocol';
import { root } from '../../../test/support/cli.js';

const read = (file) => readFileSync(root + file, 'utf8');
const names = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

test('the WebSocket manual lists all pushes and notices', () => {
  const declared = [kernelPushes, kernelNotices, ...standardContracts.map(({ pushes }) => pushes)].flatMap(Object.keys);
  const listed = [];
  for (const kind of ['Pushes', 'Notices']) {
    const [, table] = new RegExp(`## ${kind}(.*?)^##`, 'ms').exec(read('docs/websocket.md'));
    listed.push(...names(table, /^\| `(.+?)`/gm));
  }
  expect(new Set(listed)).toEqual(new Set(declared));
});
