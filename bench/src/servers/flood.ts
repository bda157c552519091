// An open-loop client: it sends by the clock, whether or not it has been answered.
import { once } from 'node:events';
import { createHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { atEnd } from './deployments.js';

const STEP_MS = 10;
const ANSWER_MS = 120_000;

interface Reply {
  /** The millisecond at which the request was due. */
  id?: number;
  error?: { status: number; retryAfterSeconds?: number };
}

const newTally = () => ({ sent: 0, served: createHistogram(), shed: createHistogram(), wrong: [] as string[] });

export class Flood {
  private tally = newTally();

  private constructor(private readonly sockets: WebSocket[]) {
    for (const socket of sockets) {
      socket.on('message', (text: Buffer) => this.hear(text.toString()));
      socket.on('close', (code) => this.tally.wrong.push(`A socket closed with ${code}.`));
    }
  }

  static async open(origin: string, tokens: string[]): Promise<Flood> {
    const open = async (accessToken: string) => {
      const socket = new WebSocket(`${origin}/v1/ws`);
      atEnd(() => socket.terminate());
      await once(socket, 'open');
      socket.send(JSON.stringify({ id: 0, op: 'auth', data: { accessToken } }));
      await once(socket, 'message');
      return socket;
    };
    return new Flood(await Promise.all(tokens.map(open)));
  }

  /** Resolves when each request has been answered. Throws if any was refused but by 429 or 503 with a time to retry. */
  async run(op: string, json: string, perSecond: number, seconds: number) {
    const tally = (this.tally = newTally());
    const [start, total] = [performance.now(), Math.ceil(perSecond * seconds)];
    while (tally.sent < total) {
      const due = Math.min(total, ((performance.now() - start) / 1000) * perSecond);
      for (; tally.sent < due; tally.sent++) {
        const id = Math.floor(start + (tally.sent / perSecond) * 1000);
        this.sockets[tally.sent % this.sockets.length]?.send(`{"id":${id},"op":"${op}","data":${json}}`);
      }
      await sleep(STEP_MS);
    }
    const sentAt = performance.now();
    while (tally.served.count + tally.shed.count < total && tally.wrong.length === 0) {
      if (performance.now() > sentAt + ANSWER_MS) tally.wrong.push('Some requests were never answered.');
      await sleep(STEP_MS);
    }
    if (tally.wrong.length > 0) throw new Error(tally.wrong[0]);
    return { ...tally, offeredPerSecond: total / ((sentAt - start) / 1000) };
  }

  private hear(text: string): void {
    const { id, error } = JSON.parse(text) as Reply;
    if (id === undefined) return;
    const { served, shed, wrong } = this.tally;
    if (error && !([429, 503].includes(error.status) && error.retryAfterSeconds)) wrong.push(text);
    else (error ? shed : served).record(Math.max(1, Math.round(performance.now() - id)));
  }
}
