import { LRUCache } from 'lru-cache';

/** Without this, a flood would fill the queue anew each time that shedding had cleared it. */
const STRICT_MS = 3000;
/** A little under the second that a refusal asks for, since a client's timer may fire early. */
const RETRY_MS = 900;
const PENALTY_MS = 5000;
const REMEMBERED_GUILDS = 20_000;

/** Tells an overloaded queue from one that has only had a burst: it is long, and its oldest item is late as well. */
export class OverloadDetector {
  private strictUntil = 0;

  constructor(
    private readonly length: number,
    private readonly lateSeconds: number,
  ) {}

  /** Soon after an overload, `isLong` alone decides. By default, that is whether the queue has reached its length. */
  isOverloaded(length: number, oldestAgeMs: number, now: number, isLong = length >= this.length): boolean {
    const isLate = length >= this.length && oldestAgeMs >= this.lateSeconds * 1000;
    if (!isLate && !(isLong && now < this.strictUntil)) return false;
    this.strictUntil = now + STRICT_MS;
    return true;
  }
}

/** Finds the guilds that ask again before their time to retry, which are the first to be shed. */
export class EarlyRetries {
  private readonly guilds = new LRUCache<string, { refusedAt: number; earlyUntil: number }>({ max: REMEMBERED_GUILDS });

  noteRefusal(guildId: string, now: number): void {
    const guild = this.guilds.get(guildId);
    if (guild) guild.refusedAt = now;
    else this.guilds.set(guildId, { refusedAt: now, earlyUntil: 0 });
  }

  /** Notes a request. Gives whether it, or another of the guild's in the last few seconds, came too early. */
  noteRequest(guildId: string, now: number): boolean {
    const guild = this.guilds.peek(guildId);
    if (!guild) return false;
    if (now - guild.refusedAt < RETRY_MS) guild.earlyUntil = now + PENALTY_MS;
    return now < guild.earlyUntil;
  }
}
