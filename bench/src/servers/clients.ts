import { once } from 'node:events';
import { Pool } from 'undici';
import WebSocket from 'ws';
import { quick } from '../quick.js';
import { atEnd } from './deployments.js';

export const CONNECTIONS = 32;
export const PLAYERS = quick ? 64 : 5000;

/** Does `work` for each number below `count`, as many at once as there are connections. */
export async function spread(
  count: number,
  work: (n: number, lane: number) => Promise<unknown>,
  connections = CONNECTIONS,
): Promise<void> {
  let next = 0;
  const run = async (_: unknown, lane: number) => {
    while (next < count) await work(next++, lane);
  };
  await Promise.all(Array.from({ length: connections }, run));
}

/** Gives the reply's text, and throws on any status but success. */
export type Http = (method: 'GET' | 'PUT' | 'POST', path: string, token?: string, body?: string) => Promise<string>;

export function httpClient(origin: string): Http {
  const pool = new Pool(origin, { connections: CONNECTIONS });
  atEnd(() => pool.destroy());
  return async (method, path, token, body) => {
    const headers = { authorization: token && `Bearer ${token}`, 'content-type': body && 'application/json' };
    const reply = await pool.request({ method, path, headers, body });
    const text = await reply.body.text();
    if (reply.statusCode >= 300) throw new Error(`${method} ${path} gave ${reply.statusCode}: ${text}`);
    return text;
  };
}

/** Gives each player's access token. */
export async function signIn(http: Http, count = PLAYERS): Promise<string[]> {
  const tokens: string[] = [];
  await spread(count, async (player) => {
    const reply = await http('POST', '/v1/auth/device', undefined, `{"deviceId":"benchmark-device-${player}"}`);
    tokens[player] = (JSON.parse(reply) as { accessToken: string }).accessToken;
  });
  return tokens;
}

interface Frame {
  id?: number;
  event?: string;
  data?: unknown;
  error?: unknown;
}

/** A WebSocket with one request in flight at a time. */
export class Socket {
  onPush: (event: string, data: unknown) => void = () => {};
  onBinary: (bytes: Buffer) => void = () => {};
  private onReply: (frame: Frame) => void = () => {};
  private lastId = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (text: Buffer, isBinary) => {
      if (isBinary) return this.onBinary(text);
      const frame = JSON.parse(text.toString()) as Frame;
      if (frame.event) this.onPush(frame.event, frame.data);
      else this.onReply(frame);
    });
    socket.on('close', (code) => this.onReply({ error: `the socket closed with ${code}` }));
    atEnd(() => socket.terminate());
  }

  static async open(origin: string, accessToken: string | undefined): Promise<Socket> {
    const socket = new WebSocket(`${origin}/v1/ws`);
    await once(socket, 'open');
    const opened = new Socket(socket);
    await opened.request('auth', JSON.stringify({ accessToken }));
    return opened;
  }

  async request(op: string, json: string): Promise<unknown> {
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error('The server has closed a socket.');
    this.socket.send(`{"id":${++this.lastId},"op":"${op}","data":${json}}`);
    const { data, error } = await new Promise<Frame>((resolve) => (this.onReply = resolve));
    if (error) throw new Error(`${op} failed: ${JSON.stringify(error)}`);
    return data;
  }
}

/** One signed-in socket for each player. */
export async function openSockets(origin: string, tokens: string[]): Promise<Socket[]> {
  const sockets: Socket[] = [];
  await spread(tokens.length, async (player) => (sockets[player] = await Socket.open(origin, tokens[player])));
  return sockets;
}
