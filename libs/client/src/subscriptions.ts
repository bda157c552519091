import { Problem, SUBSCRIBE_OP, UNSUBSCRIBE_OP } from '#protocol/wire';
import { retry } from './retry.js';

interface Socket {
  /** Rejects with `unavailable` while the socket is reconnecting. */
  request(op: string, data: object): Promise<unknown>;
  readonly retrySeconds: number;
  /** Aborts when the client disconnects. */
  readonly signal: AbortSignal;
  refused(topic: string, problem: Problem): void;
}

/** A client's subscriptions. They end with their socket, so each new socket must subscribe again. */
export class Subscriptions {
  private readonly entries = new Set<{ readonly topic: string }>();

  constructor(private readonly socket: Socket) {}

  /** Two parts of a program may subscribe to one topic. The subscription lasts until both have unsubscribed. */
  async add(topic: string): Promise<() => Promise<void>> {
    const entry = { topic };
    const remove = async () => {
      if (!this.entries.delete(entry) || this.has(topic)) return;
      // A failure means that the socket has closed, which ends the subscription too.
      await this.socket.request(UNSUBSCRIBE_OP, { topic }).catch(() => {});
    };
    this.entries.add(entry);
    await this.subscribe(topic, this.socket.retrySeconds).catch(async (error: unknown) => {
      await remove();
      throw error;
    });
    return remove;
  }

  /** Subscribes again to these topics, or to all. A topic that the server refuses is dropped. */
  renew(topics: Iterable<string> = new Set(Array.from(this.entries, (entry) => entry.topic))): void {
    for (const topic of topics) {
      this.subscribe(topic, Infinity).catch((error: unknown) => {
        for (const entry of this.entries) if (entry.topic === topic) this.entries.delete(entry);
        if (error instanceof Problem && !this.socket.signal.aborted) this.socket.refused(topic, error);
      });
    }
  }

  private has(topic: string): boolean {
    return Array.from(this.entries).some((entry) => entry.topic === topic);
  }

  private subscribe(topic: string, retrySeconds: number): Promise<unknown> {
    const attempt = async () => this.has(topic) && this.socket.request(SUBSCRIBE_OP, { topic });
    return retry(attempt, retrySeconds, this.socket.signal);
  }
}
