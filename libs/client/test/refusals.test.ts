// What a server refuses after a reconnection has no caller to reject, so it must be an event.
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { Guildhall, Problem } from '#client';

const EMPTY_SNAPSHOT = Uint8Array.of(0x57, 0);
const storage = { getItem: () => JSON.stringify({ accessToken: 'a', refreshToken: 'r', guildId: 'g' }) };

test.each([
  ['auth', 'connectionRefused', false],
  ['worlds.watch', 'viewRefused', true],
])('a refusal of %s on a new socket is the event %s', async (refusedOp, event, staysConnected) => {
  let refuses = false;
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) =>
    socket.on('message', (text) => {
      const { id, op } = JSON.parse(new TextDecoder().decode(text));
      if (refuses && op === refusedOp)
        return socket.send(JSON.stringify({ id, error: new Problem('forbidden', 'No.') }));
      socket.send(JSON.stringify({ id, data: { seq: 0 } }));
      if (op === 'worlds.watch') socket.send(EMPTY_SNAPSHOT);
    }),
  );
  await once(server, 'listening');
  const game = new Guildhall({ url: `http://127.0.0.1:${server.address().port}`, storage });
  onTestFinished(() => {
    game.disconnect();
    server.close();
  });
  const heard = [];
  for (const name of ['connectionRefused', 'viewRefused']) game.on(name, ({ code }) => heard.push([name, code]));
  await game.watch('world', { x: 0, y: 0, width: 8, height: 8 });

  refuses = true;
  for (const socket of server.clients) socket.terminate();
  await vi.waitUntil(() => heard.length > 0, 20_000);
  expect([heard, game.isConnected]).toEqual([[[event, 'forbidden']], staysConnected]);
});
