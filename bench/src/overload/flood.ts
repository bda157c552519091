// A client that sends by the clock, and heeds no time to retry.
import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Request, Transport } from './transports.js';

const STEP_MS = 10;
/** Or it would stop reading while it caught up. */
const MOST_AT_ONCE = 5000;
const SILENCE_MS = 30_000;

export interface Load extends Request {
  /** Matches the refusals of the shedding that this load is meant to reach. */
  readonly shedding: RegExp;
  /** Takes the reply to an accepted request. It calls `served` when the player has what it asked for. */
  accept(player: number, data: unknown, served: () => void): void;
  /** Throws unless the database holds all that was accepted, and nothing else. */
  verify(): Promise<void>;
}

export interface Offer {
  readonly count: number;
  /** By default they are all sent at once. */
  readonly perSecond?: number;
  /** It sends no more while this many are unanswered. By default it waits for no answer. */
  readonly mostUnanswered?: number | undefined;
  /** Either of these ends the flood early. */
  readonly seconds?: number;
  readonly untilShed?: number | undefined;
}

export const recordSince = (waits: RecordableHistogram, start: number) =>
  waits.record(Math.max(1, Math.round(performance.now() - start)));

/**
 * Resolves when each request has been served or refused. Throws if one never is, or is refused but by 429 or 503 with a
 * time to retry. Sending never blocks, so a wait includes all the time in this process's buffers and in the kernel's.
 */
export async function flood(transport: Transport, load: Load, offer: Offer) {
  const { count, perSecond = Infinity, seconds = Infinity, untilShed = Infinity, mostUnanswered = Infinity } = offer;
  const [served, servedOnceSent, refused] = [createHistogram(), createHistogram(), createHistogram()];
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const playerOf = (id: number) => Math.floor(id / transport.burst) % transport.players;
  /** Zero once a request has been answered. */
  const sentAt = new Float64Array(count);
  let [sent, answered, shed] = [0, 0, 0];
  let fault: string | undefined;
  transport.onAnswer = ({ id, data, error, leftAt }) => {
    const since = sentAt[id];
    if (error && !([429, 503].includes(error.status) && error.retryAfterSeconds)) {
      fault ??= `A refusal is not a 429 or 503 with a time to retry: ${JSON.stringify(error)}`;
    } else if (!since) {
      fault ??= `The request ${id} was answered twice.`;
    } else if (error) {
      recordSince(refused, since);
      if (load.shedding.test(error.detail)) shed++;
    } else {
      load.accept(playerOf(id), data, () => {
        recordSince(served, since);
        recordSince(servedOnceSent, leftAt ?? since);
      });
    }
    sentAt[id] = 0;
    answered++;
  };

  while (sent < count && elapsed() < seconds && shed < untilShed) {
    const due = Math.min(count, answered + mostUnanswered, (elapsed() + STEP_MS / 1000) * perSecond);
    for (const last = Math.min(due, sent + MOST_AT_ONCE); sent < last; sent++) {
      sentAt[sent] = performance.now();
      transport.send(load, playerOf(sent), sent);
    }
    await sleep(sent < due ? 0 : STEP_MS);
  }

  const offeredPerSecond = sent / elapsed();
  for (let [ended, heardAt] = [-1, 0]; !fault && ended < sent; await sleep(STEP_MS)) {
    if (ended < served.count + refused.count) [ended, heardAt] = [served.count + refused.count, performance.now()];
    if (performance.now() > heardAt + SILENCE_MS) fault = `${sent - ended} requests were neither served nor refused.`;
  }
  if (fault) throw new Error(fault);
  return { sent, shed, served, servedOnceSent, refused, offeredPerSecond, took: elapsed() };
}
