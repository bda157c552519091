import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standardContracts } from '#plugins/contracts';
import { root } from '../../../test/support/cli.js';

const read = (file) => readFileSync(root + file, 'utf8');
const names = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

test('the WebSocket manual lists all pushes and notices', () => {
  const declared = standardContracts.flatMap(({ pushes }) => Object.keys(pushes));
  const listed = [];
  for (const kind of ['Pushes', 'Notices']) {
    const [, fields] = new RegExp(`interface ${kind} {(.*?)^}`, 'ms').exec(read('libs/protocol/src/socket.ts'));
    const [, table] = new RegExp(`## ${kind}(.*?)^##`, 'ms').exec(read('docs/websocket.md'));
    declared.push(...names(fields, /^ {2}'?([\w.]+)'?:/gm));
    listed.push(...names(table, /^\| `(.+?)`/gm));
  }
  expect(new Set(listed)).toEqual(new Set(declared));
});
