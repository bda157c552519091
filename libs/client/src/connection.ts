import { Problem, SOCKET_PATH } from '#protocol/wire';
import { Channel, type PushFrame } from './channel.js';
import { isProblem } from './errors.js';
import type { Events, Listeners } from './events.js';
import { backoffMs, pause, retry } from './retry.js';
import type { Session } from './session.js';
import { Subscriptions } from './subscriptions.js';

/** A browser cannot see the server's pings, so after this much silence the client sends a request as its own ping. */
const SILENCE_MS = 45_000;

interface ConnectionContext {
  url(): string;
  readonly timeoutMs: number;
  readonly clientVersion: string | undefined;
  readonly session: Session;
  readonly listeners: Listeners;
}

export function requireChannel(connection: Connection | undefined): Channel {
  if (!connection?.channel) throw new Problem('unavailable', 'The socket is reconnecting.', 0);
  return connection.channel;
}

/** Keeps a signed-in socket open, and delivers each push once and in order. */
export class Connection {
  /** Set while a socket is signed in. */
  channel: Channel | undefined;
  /** Resolves when the first socket has signed in. */
  readonly ready: Promise<void>;
  readonly subscriptions: Subscriptions;
  private readonly stop = new AbortController();
  private opening: Channel | undefined;
  private lastSeq: number | undefined;

  constructor(
    private readonly context: ConnectionContext,
    retrySeconds: number,
  ) {
    this.subscriptions = new Subscriptions({
      request: async (op, data) => requireChannel(this).request({ op, data }, context.timeoutMs),
      retrySeconds,
      signal: this.stop.signal,
      refused: (topic, problem) => context.listeners.emit('unsubscribed', { topic, problem }),
    });
    this.ready = retry(() => this.open(), retrySeconds, this.stop.signal);
    void this.ready.then(() => this.keepOpen()).catch(() => this.close());
  }

  get isClosed(): boolean {
    return this.stop.signal.aborted;
  }

  close(): void {
    this.stop.abort();
    this.opening?.close();
  }

  private async keepOpen(): Promise<void> {
    for (let failures = 0; ;) {
      await this.watch();
      await pause(backoffMs(failures), this.stop.signal);
      try {
        await retry(() => this.open(), Infinity, this.stop.signal);
        failures = 0;
      } catch (error) {
        // Only a fault of the server is worth another try; a ban or an ended session is not.
        if (!isProblem(error, 'internal')) return this.giveUp(error);
        failures++;
      }
    }
  }

  /** No caller waits for a reconnection, so its refusal is an event. It closes first, so that a listener can connect again. */
  private giveUp(error: unknown): void {
    const wasWanted = !this.isClosed;
    this.close();
    if (wasWanted && isProblem(error)) this.context.listeners.emit('connectionRefused', error);
  }

  /** Resolves when the socket has closed. */
  private async watch(): Promise<void> {
    const { channel, context } = this;
    if (!channel) return;
    const probe = setInterval(() => {
      if (performance.now() - channel.lastMessageAt < SILENCE_MS) return;
      channel.request({ op: 'content.release', data: {} }, context.timeoutMs).catch(() => {});
    }, SILENCE_MS / 3);
    await channel.closed;
    clearInterval(probe);
    this.channel = undefined;
    context.listeners.emit('disconnected', {});
  }

  private open(): Promise<void> {
    const { session, listeners, timeoutMs } = this.context;
    return session.authorized(async (accessToken) => {
      this.stop.signal.throwIfAborted();
      const channel = (this.opening = new Channel(this.context.url().replace(/^http/, 'ws') + SOCKET_PATH, {
        push: (frame) => this.deliver(frame),
        binary: (bytes) => listeners.emit('binary', bytes),
      }));
      const { lastSeq } = this;
      try {
        await channel.request(
          { op: 'auth', data: { accessToken, lastSeq, clientVersion: this.context.clientVersion } },
          timeoutMs,
          (reply) => {
            // After a reconnection only pushes advance `lastSeq`, so that another break during the catch-up loses none.
            this.lastSeq ??= (reply as { seq: number }).seq;
            this.channel = channel;
            this.subscriptions.renew();
            listeners.emit('connected', { resumed: lastSeq !== undefined });
          },
        );
      } catch (error) {
        channel.close();
        throw error;
      }
    });
  }

  /** A notice repeats the last sequence number and `reload` skips some, so the number is never used to drop a frame. */
  private deliver({ seq, event, data }: PushFrame): void {
    this.lastSeq = seq;
    if (event === 'subscription.ended') this.subscriptions.renew([(data as { topic: string }).topic]);
    this.context.listeners.emit(event as keyof Events, data as never);
  }
}
