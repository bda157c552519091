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
      // Each takes a millisecond at least, so a slice holds 100 at most, however fast the machine.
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
  expect(Math.max(...turns)).toBeLessThanOrEqual(100 + SOCKETS * 10);
});

const LATE_MS = LIMITS.overload.seconds * 1000;

/** Each turn delivers so many frames of each socket, by a clock that runs out of the slice after the first frame. */
function slowIntake() {
  let now = 1;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const intake = new Intake();
  async function turn(...deliveries) {
    for (const [index, [from, frames]] of deliveries.entries()) {
      for (let frame = 0; frame < frames; frame++) {
        void intake.enter(from, 1);
        if (index === 0 && frame === 0) now += LATE_MS / 2;
      }
    }
    await new Promise(setImmediate);
  }
  return { intake, turn };
}

test("a flooding socket's frames are stale until it has caught up, and a quiet one's beside it never are", async () => {
  const { intake, turn } = slowIntake();
  const [flooding, quiet] = [{}, {}];
  const stale = [];
  for (const frames of [1000, 1000, 1000, 1000, 1]) {
    await turn([flooding, frames], [quiet, 4]);
    stale.push([intake.isStale(flooding), intake.isStale(quiet)]);
  }
  expect(stale.map(([one]) => one)).toEqual([false, true, true, true, false]);
  expect(stale.some(([, other]) => other)).toBe(false);
});

test("a guild's whole burst is never stale, however slowly it is read", async () => {
  const { intake, turn } = slowIntake();
  const bursting = {};
  for (let part = 0; part < 10; part++) {
    await turn([bursting, LIMITS.guildRate.requests / 10]);
    expect(intake.isStale(bursting)).toBe(false);
  }
});
