import { LRUCache } from 'lru-cache';

/** Without this, a flood would fill the queue anew each time that shedding had cleared it. */
const STRICT_MS = 3000;
const REMEMBERED_GUILDS = 20_000;

/** Tells an overloaded queue from one that has only had a burst: it is long, and its oldest item is late as well. */
export class OverloadDetector {
  private strictUntil = 0;
  /** How often a shorter queue has counted as overloaded since the strict time last began. */
  private shortOverloads = 0;

  constructor(
    private readonly length: number,
    private readonly lateSeconds: number,
  ) {}

  /**
   * Soon after an overload, the length alone decides, and the caller may count a shorter queue as `isCrowded` too. That
   * prolongs the strict time only if it happens as often as in a flood.
   */
  isOverloaded(length: number, oldestAgeMs: number, now: number, isCrowded = false): boolean {
    const isLong = length >= this.length;
    if (now < this.strictUntil ? !isLong && !isCrowded : !isLong || oldestAgeMs < this.lateSeconds * 1000) return false;
    if (isLong || ++this.shortOverloads >= this.length) {
      this.strictUntil = now + STRICT_MS;
      this.shortOverloads = 0;
    }
    return true;
  }
}

/** Finds the guilds that flood: those that are refused more than `burst` times, and then `perSecond`. It is a leaky bucket. */
export class FloodingGuilds {
  /** When each guild's refusals will have leaked away. */
  private readonly emptyAt = new LRUCache<string, number>({ max: REMEMBERED_GUILDS });
  private readonly refusalMs: number;
  private readonly burstMs: number;

  constructor({ burst, perSecond }: { burst: number; perSecond: number }) {
    this.refusalMs = 1000 / perSecond;
    this.burstMs = burst * this.refusalMs;
  }

  countRefusal(guildId: string, now: number): void {
    const emptyAt = Math.max(now, this.emptyAt.peek(guildId) ?? 0) + this.refusalMs;
    // The bucket overflows, so that a guild which stops is soon forgiven.
    this.emptyAt.set(guildId, Math.min(emptyAt, now + 2 * this.burstMs));
  }

  has(guildId: string, now: number): boolean {
    return (this.emptyAt.peek(guildId) ?? 0) > now + this.burstMs;
  }
}
