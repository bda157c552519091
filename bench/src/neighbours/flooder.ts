// Sends one flood from a thread of its own, so that it does not hold up the timing of the bystander.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { Pool } from 'undici';
import WebSocket from 'ws';
import { FLOODS, type RestRequest } from './floods.js';

export interface Orders {
  readonly index: number;
  readonly origin: string;
  readonly tokens: readonly string[];
}

/** How often each answer came: `served`, or a problem's code. */
export type Answers = Record<string, number>;

const { index, origin, tokens } = workerData as Orders;
const flood = FLOODS[index]!;
const answers: Answers = {};
let stopped = false;

function note(code = 'served'): void {
  if (Object.keys(answers).length === 0) parentPort?.postMessage('under way');
  answers[code] = (answers[code] ?? 0) + 1;
}

/** Resolves when the server has closed the socket, or the flood is over. */
async function overSocket(accessToken: string | undefined, frame: () => string, inFlight: number): Promise<void> {
  const socket = new WebSocket(`${origin}/v1/ws`, { generateMask: (mask) => void mask.fill(0) });
  await once(socket, 'open');
  if (accessToken) {
    socket.send(JSON.stringify({ id: 0, op: 'auth', data: { accessToken } }));
    await once(socket, 'message');
  }
  socket.on('message', (text: Buffer) => {
    const { event, error } = JSON.parse(text.toString()) as { event?: string; error?: { code: string } };
    if (event) return;
    note(error?.code);
    if (!stopped) socket.send(frame());
  });
  for (let sent = 0; sent < inFlight; sent++) socket.send(frame());
  await Promise.race([once(socket, 'close'), stopping]);
  socket.terminate();
}

async function overRest(pool: Pool, token: string | undefined, request: RestRequest): Promise<void> {
  const { statusCode, body } = await pool.request({ ...request, headers: { authorization: `Bearer ${token}` } });
  if (statusCode < 300) await body.dump({ limit: Infinity });
  note(statusCode < 300 ? undefined : ((await body.json()) as { code: string }).code);
}

const stopping = new Promise<void>((resolve) =>
  parentPort?.once('message', () => {
    stopped = true;
    parentPort?.postMessage(answers);
    resolve();
  }),
);
const pool = new Pool(origin, { connections: flood.connections });
await Promise.all(
  Array.from({ length: flood.connections }, async (_, lane) => {
    const token = tokens[lane % tokens.length];
    const send = () =>
      'frame' in flood ? overSocket(token, flood.frame, flood.inFlight) : overRest(pool, token, flood.request(lane));
    for (;;) {
      await send();
      if (stopped) return;
    }
  }),
);
await pool.close();
