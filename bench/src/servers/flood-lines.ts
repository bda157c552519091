// The connections that a flood goes over.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Pool } from 'undici';
import WebSocket from 'ws';
import { coalesce } from '#platform';
import { atEnd } from './deployments.js';

/** Requests to a system call, or this client could not send ten times what the server can answer. */
const BURST = 8;

export interface Load {
  readonly op: string;
  /** Of the POST that does the same. */
  readonly path?: string;
  readonly json: string;
}

export interface Answer {
  readonly dueAt: number;
  readonly refusal?: { status: number; detail: string; retryAfterSeconds?: number } | undefined;
}

export interface Lines {
  onAnswer?: (answer: Answer) => void;
  send(load: Load, number: number, dueAt: number): void;
}

const broken = (detail: string): Answer => ({ dueAt: 0, refusal: { status: 0, detail } });

/** A socket for each player, on which requests do not wait for one another. */
export async function socketLines(origin: string, tokens: string[]): Promise<Lines> {
  const lines: Lines = {
    send({ op, json }, number, dueAt) {
      const { socket, wire } = sockets[Math.floor(number / BURST) % sockets.length]!;
      coalesce(wire, (flush) => process.nextTick(flush));
      socket.send(`{"id":${dueAt},"op":"${op}","data":${json}}`);
    },
  };
  const open = async (accessToken: string) => {
    const socket = new WebSocket(`${origin}/v1/ws`, { generateMask: (mask) => void mask.fill(0) });
    atEnd(() => socket.terminate());
    const upgraded = once(socket, 'upgrade') as Promise<[IncomingMessage]>;
    await once(socket, 'open');
    socket.send(JSON.stringify({ id: 0, op: 'auth', data: { accessToken } }));
    await once(socket, 'message');
    socket.on('message', (text: Buffer) => {
      const { id, error } = JSON.parse(text.toString()) as { id?: number; error?: Answer['refusal'] };
      if (id !== undefined) lines.onAnswer?.({ dueAt: id, refusal: error });
    });
    socket.on('close', (code) => lines.onAnswer?.(broken(`A socket closed with ${code}.`)));
    return { socket, wire: (await upgraded)[0].socket };
  };
  const sockets = await Promise.all(tokens.map(open));
  return lines;
}

/** Up to four connections for each player. */
export function restLines(origin: string, tokens: string[]): Lines {
  const pool = new Pool(origin, { connections: tokens.length * 4 });
  atEnd(() => pool.destroy());
  const ask = async ({ path = '', json: body }: Load, number: number, dueAt: number): Promise<Answer> => {
    const headers = { authorization: `Bearer ${tokens[number % tokens.length]}` };
    const reply = await pool.request({ method: 'POST', path, headers, body });
    const [status, detail] = [reply.statusCode, await reply.body.text()];
    const retryAfterSeconds = Number(reply.headers['retry-after']);
    return { dueAt, refusal: status < 300 ? undefined : { status, detail, retryAfterSeconds } };
  };
  const lines: Lines = {
    send: (...request) =>
      void ask(...request)
        .catch((error: unknown) => broken(String(error)))
        .then((answer) => lines.onAnswer?.(answer)),
  };
  return lines;
}
