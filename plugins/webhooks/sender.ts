// Each meta process has a sender for each endpoint. They share no connection and no queue, so none holds up another.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chore, ChoreContext } from '#server';
import type { WebhooksContract } from './contract.js';
import { type Claimed, claim, type Finished, finish, release } from './deliveries.js';
import { toEvent } from './events.js';
import type { Endpoint } from './options.js';
import { type Outcome, post } from './request.js';

export const POLL_MS = 250;
const BUSY_POLL_MS = 20;
const MOST_AT_ONCE = 64;
/** The pause between tries while an endpoint fails even one at a time. */
const REST_MS = 1000;
const WARN_EVERY_MS = 60_000;

const isOverloaded = ({ status }: Outcome) => status === undefined || [429, 502, 503, 504].includes(status);

export class Sender implements Chore<WebhooksContract> {
  readonly everyMs = POLL_MS;
  /** Halves with each sign of overload, and grows by one with any other answer. */
  private atOnce = MOST_AT_ONCE;
  private restsUntil = 0;
  private quietUntil = 0;

  constructor(private readonly endpoint: Endpoint) {}

  /** Sends until nothing is due. Claims and outcomes are stored in batches, and no batch waits for its slowest try. */
  async run(server: ChoreContext<WebhooksContract>): Promise<void> {
    setMaxListeners(0, server.signal);
    const running = new Set<Promise<unknown>>();
    const finished: Finished[] = [];
    const interrupted: Claimed[] = [];
    do {
      if (finished.length > 0) await finish(server, this.endpoint.name, finished.splice(0));
      const room = server.signal.aborted || server.now < this.restsUntil ? 0 : this.atOnce - running.size;
      const claimed = room > 0 ? await claim(server, this.endpoint.name, room) : [];
      for (const delivery of claimed) {
        const attempt = post(this.endpoint, toEvent(delivery), server).then((outcome) => {
          running.delete(attempt);
          if (server.signal.aborted && outcome.status === undefined) return void interrupted.push(delivery);
          finished.push({ delivery, outcome });
          this.adapt(server, outcome);
        });
        running.add(attempt);
      }
      // If the claim filled the room, more is due, and should go as soon as there is room again.
      await Promise.race([Promise.all(running), sleep(claimed.length >= room ? BUSY_POLL_MS : POLL_MS)]);
    } while (running.size + finished.length > 0);
    if (interrupted.length > 0) await release(server, interrupted);
  }

  private adapt({ now, log }: ChoreContext<WebhooksContract>, outcome: Outcome): void {
    const { status, error } = outcome;
    if (isOverloaded(outcome) && this.atOnce === 1) this.restsUntil = now + REST_MS;
    this.atOnce = isOverloaded(outcome) ? Math.ceil(this.atOnce / 2) : Math.min(this.atOnce + 1, MOST_AT_ONCE);
    if (!error || now < this.quietUntil) return;
    this.quietUntil = now + WARN_EVERY_MS;
    log.warn({ endpoint: this.endpoint.name, status, error }, 'a webhook failed');
  }
}
