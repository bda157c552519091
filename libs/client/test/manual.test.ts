import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root } from '../../../test/support/cli.js';

const read = (file) => readFileSync(root + file, 'utf8');

test.each(['Pushes', 'Notices'])('the WebSocket manual lists all %s', (kind) => {
  const [, declared] = new RegExp(`interface ${kind} {(.*?)^}`, 'ms').exec(read('libs/protocol/src/socket.ts'));
  const [, table] = new RegExp(`## ${kind}(.*?)^##`, 'ms').exec(read('docs/websocket.md'));
  const names = (text, pattern) => new Set(Array.from(text.matchAll(pattern), ([, name]) => name));
  expect(names(table, /^\| `(.+?)`/gm)).toEqual(names(declared, /^ {2}'?([\w.]+)'?:/gm));
});
