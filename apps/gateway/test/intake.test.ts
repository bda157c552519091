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

const LATE_MS = LIMITS.overload.staleSeconds * 1000;

/** A gateway that is behind: in each turn, the slice is over by the time that the sockets deliver their frames. */
function slowIntake() {
  let now = 1;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const intake = new Intake();
  return {
    intake,
    pass: (ms) => (now += ms),
    socket: () => {
      const pings = [];
      const socket = { ping: (data) => pings.push(data) };
      return Object.assign(socket, { pong: () => intake.notePong(socket, Buffer.from(pings.shift())) });
    },
    deliver: (socket, frames) => {
      void intake.enter({}, 1);
      now += 50;
      for (let frame = 0; frame < frames; frame++) void intake.enter(socket, 1);
    },
  };
}

test("a flooding socket's frames are stale until a ping comes back in time, and a quiet one's beside it never are", () => {
  const { intake, pass, socket, deliver } = slowIntake();
  const [flooding, quiet] = [socket(), socket()];
  deliver(flooding, LIMITS.overload.requests);
  deliver(quiet, 15);
  expect(intake.isStale(flooding)).toBe(false);
  pass(LATE_MS);
  expect([intake.isStale(flooding), intake.isStale(quiet)]).toEqual([true, false]);
  flooding.pong();
  expect(intake.isStale(flooding)).toBe(true);
  intake.notePong(flooding, Buffer.alloc(0));
  expect(intake.isStale(flooding)).toBe(true);
  flooding.pong();
  expect(intake.isStale(flooding)).toBe(false);
});

test('a socket that retries without pause always waits, but is not stale while its frames are fresh', () => {
  const { intake, pass, socket, deliver } = slowIntake();
  const retrying = socket();
  for (let round = 0; round < 50; round++) {
    deliver(retrying, 100);
    pass(LATE_MS / 2);
    expect(intake.isStale(retrying)).toBe(false);
    retrying.pong();
  }
});

test('no socket is stale once the gateway has caught up, even one that never answers a ping', async () => {
  const { intake, pass, socket, deliver } = slowIntake();
  const silent = socket();
  deliver(silent, LIMITS.overload.requests);
  pass(LATE_MS);
  expect(intake.isStale(silent)).toBe(true);
  await expect.poll(() => intake.isStale(silent)).toBe(false);
});

test("a guild's whole burst is never stale, however slowly it is read", () => {
  const { intake, pass, socket, deliver } = slowIntake();
  const bursting = socket();
  deliver(bursting, LIMITS.guildRate.requests);
  pass(LATE_MS * 10);
  expect(intake.isStale(bursting)).toBe(false);
});
