import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { Intake } from '../src/socket/intake.js';

const [SOCKETS, FRAMES] = [6, 60];

test('a flood is read over several turns of the event loop, whole and in order', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const intake = new Intake();
  const heard = [];
  const turns = [0];
  server.on('connection', (socket) => {
    const numbers = [];
    heard.push(numbers);
    socket.on('message', (frame) => {
      if (turns[turns.length - 1]++ === 0) setImmediate(() => turns.push(0));
      intake.heard(socket);
      numbers.push(frame[0]);
      // Each takes a millisecond at least, so a slice holds 100 at most, however fast the machine.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    });
  });
  const clients = Array.from({ length: SOCKETS }, () => new WebSocket(`ws://127.0.0.1:${server.address().port}`));
  onTestFinished(() => [...clients, server].forEach((one) => one.close()));
  await Promise.all(clients.map((client) => once(client, 'open')));

  const numbers = Array.from({ length: FRAMES }, (_, number) => number);
  for (const client of clients) for (const number of numbers) client.send(Buffer.alloc(8192, number));
  await vi.waitUntil(() => heard.flat().length === SOCKETS * FRAMES, 20_000);
  expect(heard).toEqual(clients.map(() => numbers));
  // Past the slice, each socket still hands over the 64 KiB that it has read.
  expect(Math.max(...turns)).toBeLessThanOrEqual(100 + SOCKETS * 10);
});
