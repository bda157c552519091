// A game client. Each request goes to the deployment's next gateway.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { WebSocket } from 'ws';

let turn = 0;
const nextUrl = (deployment) => deployment.gateways()[turn++ % deployment.gateways().length].url;

/** Notices that come with many a battle, or by the calendar, and have tests of their own. */
const ASIDES = new Set(['quest.completed', 'tier.reached', 'inbox.added', 'events.changed']);

/** For sending a test server requests exactly as they are written. */
export const deploymentOf = (server) => ({ gateways: () => [server] });

/** The deployment through one gateway alone, so that a request queues behind those before it. */
export const oneGateway = (deployment) => ({ gateways: () => deployment.gateways().slice(0, 1) });

/** A `body` that is text or bytes is sent as it is. */
export async function request(deployment, method, path, body?, headers = {}) {
  const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  const response = await fetch(nextUrl(deployment) + path, {
    method,
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    body: raw ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const json = response.headers.get('content-type')?.includes('json');
  return { status: response.status, headers: response.headers, text, body: json ? JSON.parse(text) : undefined };
}

export async function openSocket(deployment) {
  const ws = new WebSocket(`${nextUrl(deployment).replace('http', 'ws')}/v1/ws`);
  const frames = [];
  const binary = [];
  const waiting = new Map();
  let lastId = 0;
  ws.on('message', (bytes: Buffer, isBinary) => {
    if (isBinary) return void binary.push(bytes);
    const frame = { ...JSON.parse(bytes.toString()), text: bytes.toString() };
    frames.push(frame);
    waiting.get(frame.id)?.(frame);
  });
  const closed = new Promise((resolve) => ws.on('close', resolve));
  await once(ws, 'open');
  const socket = {
    ws,
    frames,
    binary,
    closed,
    /** Gives the reply that carries `id`. */
    raw: (id, frame) =>
      new Promise((resolve) => {
        waiting.set(id, resolve);
        ws.send(frame);
      }),
    send: (op, data?, idempotencyKey?) =>
      socket.raw(++lastId, JSON.stringify({ id: lastId, op, data, idempotencyKey })),
    pushes: () => frames.filter((frame) => 'event' in frame && !ASIDES.has(frame.event)),
    pushed: (count) => vi.waitUntil(() => socket.pushes().length >= count && socket.pushes(), 30_000),
  };
  return socket;
}

export async function signIn(deployment, deviceId = randomUUID()) {
  return Object.assign(playerOf(deployment, await request(deployment, 'POST', '/v1/auth/device', { deviceId })), {
    deviceId,
  });
}

/** From the answer to a sign-in. */
export function playerOf(deployment, { status, body: tokens }) {
  expect(status).toBe(200);
  const send =
    (method) =>
    (path, body?, headers = {}) =>
      request(deployment, method, path, body, { authorization: `Bearer ${tokens.accessToken}`, ...headers });
  const player = {
    ...tokens,
    get: send('GET'),
    put: send('PUT'),
    post: send('POST'),
    delete: send('DELETE'),
    guild: async () => (await player.get('/v1/guild')).body,
    outcome: async (id) => (await player.get(`/v1/battles/${id}?wait=40`)).body,
    fight: async (encounterId = 'training-yard') =>
      player.outcome((await player.post('/v1/battles', { encounterId })).body.id),
    async socket(lastSeq?) {
      const socket = await openSocket(deployment);
      expect(await socket.send('auth', { accessToken: tokens.accessToken, lastSeq })).toMatchObject({
        data: { guildId: tokens.guildId },
      });
      return socket;
    },
  };
  return player;
}

export function expectProblem(response, status, code) {
  expect({ status: response.status, ...response.body }).toMatchObject({ status, code, detail: expect.any(String) });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
}
