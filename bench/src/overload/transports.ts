// The connections that a flood goes over.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Pool } from 'undici';
import WebSocket from 'ws';
import { coalesce } from '#platform';
import { atEnd } from '../servers/deployments.js';

const CONNECTIONS_PER_PLAYER = 4;

export interface Request {
  readonly op: string;
  /** Of the POST that does the same. */
  readonly path?: string;
  json(player: number): string;
}

export interface Refusal {
  readonly status: number;
  readonly detail: string;
  readonly retryAfterSeconds?: number | undefined;
}

export interface Answer {
  /** The number of its request. */
  readonly id: number;
  readonly data?: unknown;
  readonly error?: Refusal;
  /** When its request got a connection, if it had to wait for one. */
  readonly leftAt?: number;
}

export interface Transport {
  readonly players: number;
  /** How many requests a player sends at a time. */
  readonly burst: number;
  onAnswer?: (answer: Answer) => void;
  send(request: Request, player: number, id: number): void;
}

export interface Sockets extends Transport {
  readonly guildIds: string[];
  onPush?: (event: string, data: unknown) => void;
}

const broken = (detail: string): Answer => ({ id: -1, error: { status: 0, detail } });

/** A socket for each player, on which requests do not wait for one another. */
export async function overSockets(origin: string, tokens: string[]): Promise<Sockets> {
  const transport: Sockets = {
    guildIds: [],
    players: tokens.length,
    // With a system call for each request, this client could not send ten times what the server can answer.
    burst: 8,
    send(request, player, id) {
      const { socket, wire } = sockets[player]!;
      coalesce(wire, (flush) => process.nextTick(flush));
      socket.send(`{"id":${id},"op":"${request.op}","data":${request.json(player)}}`);
    },
  };
  const open = async (accessToken: string) => {
    const socket = new WebSocket(`${origin}/v1/ws`, { generateMask: (mask) => void mask.fill(0) });
    atEnd(() => socket.terminate());
    const upgraded = once(socket, 'upgrade') as Promise<[IncomingMessage]>;
    await once(socket, 'open');
    socket.send(JSON.stringify({ id: 0, op: 'auth', data: { accessToken } }));
    const [reply] = (await once(socket, 'message')) as [Buffer];
    transport.guildIds.push((JSON.parse(reply.toString()) as { data: { guildId: string } }).data.guildId);
    socket.on('message', (text: Buffer) => {
      const frame = JSON.parse(text.toString()) as Answer & { event?: string };
      if (frame.event) transport.onPush?.(frame.event, frame.data);
      else transport.onAnswer?.(frame);
    });
    socket.on('close', (code) => transport.onAnswer?.(broken(`A socket closed with ${code}.`)));
    return { socket, wire: (await upgraded)[0].socket };
  };
  const sockets = await Promise.all(tokens.map(open));
  return transport;
}

/** A few connections for each player. A request that finds them all busy waits here, and that counts as its wait. */
export function overRest(origin: string, tokens: string[]): Transport & { connect(): Promise<void> } {
  const pools = tokens.map(() => new Pool(origin, { connections: CONNECTIONS_PER_PLAYER }));
  atEnd(() => Promise.all(pools.map((pool) => pool.destroy())));
  const transport: Transport = {
    players: tokens.length,
    burst: 1,
    send(request, player, id) {
      let [leftAt, status, retryAfterSeconds, text] = [0, 0, 0, ''];
      const headers = { authorization: `Bearer ${tokens[player]}` };
      // The library's `request` makes a stream of each reply, which costs more than the server takes to refuse it.
      pools[player]!.dispatch(
        { method: 'POST', path: request.path!, headers, body: request.json(player) },
        {
          onRequestStart: () => (leftAt = performance.now()),
          onResponseStart: (_, code, sent) => ([status, retryAfterSeconds] = [code, Number(sent['retry-after'])]),
          onResponseData: (_, chunk) => (text += chunk.toString()),
          onResponseEnd: () =>
            transport.onAnswer?.(
              status < 300
                ? { id, leftAt, data: JSON.parse(text) }
                : { id, error: { status, detail: text, retryAfterSeconds } },
            ),
          onResponseError: (_, error) => transport.onAnswer?.(broken(String(error))),
        },
      );
    },
  };
  async function connect(): Promise<void> {
    const probe = async (pool: Pool) => (await pool.request({ method: 'GET', path: '/healthz' })).body.dump();
    for (const pool of pools) await Promise.all(Array.from({ length: CONNECTIONS_PER_PLAYER }, () => probe(pool)));
  }
  return Object.assign(transport, { connect });
}
