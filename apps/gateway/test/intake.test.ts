import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { LIMITS } from '#protocol';
import { Inbox } from '../src/socket/inbox.js';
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
    const read = (frame) => {
      if (turns[turns.length - 1]++ === 0) setImmediate(() => turns.push(0));
      numbers.push(frame[0]);
      // Each takes a millisecond at least, so a slice holds 20 at most, however fast the machine.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    };
    const inbox = new Inbox(socket, {
      take: (frame) => intake.enter(socket, 3)?.then(() => read(frame)) ?? read(frame),
    });
    socket.on('message', (frame) => inbox.add(frame));
  });
  const clients = Array.from({ length: SOCKETS }, () => new WebSocket(`ws://127.0.0.1:${server.address().port}`));
  onTestFinished(() => [...clients, server].forEach((one) => one.close()));
  await Promise.all(clients.map((client) => once(client, 'open')));

  const numbers = Array.from({ length: FRAMES }, (_, number) => number);
  for (const client of clients) for (const number of numbers) client.send(Buffer.alloc(8192, number));
  await vi.waitUntil(() => heard.flat().length === SOCKETS * FRAMES, 20_000);
  expect(heard).toEqual(clients.map(() => numbers));
  // Past the slice, each socket still hands over a few frames before it counts as busy.
  expect(Math.max(...turns)).toBeLessThanOrEqual(20 + SOCKETS * 10);
});

const LATE_MS = LIMITS.overload.seconds * 1000;

/** In each turn a socket delivers its frames past the slice, and what it holds then waits for `waitMs`. */
function slowIntake() {
  let now = 1;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const intake = new Intake();
  async function turn(socket, frames, { waitMs, pauseMs = 0 }) {
    now += pauseMs;
    void intake.enter({}, 1);
    now += 50;
    for (let frame = 0; frame < frames; frame++) {
      const waiting = intake.enter(socket, 1);
      if (!waiting) continue;
      now += waitMs;
      await waiting;
    }
    const isStale = intake.isStale(socket);
    await new Promise(setImmediate);
    return isStale;
  }
  return turn;
}

test("a flooding socket's frames are stale until it has caught up, and a quiet one's beside it never are", async () => {
  const [turn, flooding, quiet] = [slowIntake(), {}, {}];
  const stale = [];
  for (let round = 0; round < 4; round++) stale.push(await turn(flooding, 1000, { waitMs: LATE_MS / 2 }));
  expect(stale).toEqual([false, false, true, true]);
  expect(await turn(quiet, 15, { waitMs: LATE_MS })).toBe(false);
  expect(await turn(flooding, 1, { waitMs: 0, pauseMs: 250 })).toBe(false);
});

test('a socket that is always busy, but waits for less than half of the time, is never stale', async () => {
  const [turn, steady] = [slowIntake(), {}];
  for (let round = 0; round < 50; round++) expect(await turn(steady, 100, { waitMs: 100, pauseMs: 60 })).toBe(false);
});

test("a guild's whole burst is never stale, however slowly it is read", async () => {
  const [turn, bursting] = [slowIntake(), {}];
  for (let part = 0; part < 10; part++) {
    expect(await turn(bursting, LIMITS.guildRate.requests / 10, { waitMs: LATE_MS })).toBe(false);
  }
});
