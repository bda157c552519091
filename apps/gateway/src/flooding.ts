import { LRUCache } from 'lru-cache';
import { LIMITS } from '#protocol';

const { burst, perSecond } = LIMITS.overload.refusals;
const REFUSAL_MS = 1000 / perSecond;
const BURST_MS = burst * REFUSAL_MS;
const REMEMBERED_GUILDS = 20_000;

/** Finds the guilds that flood, by how often they are refused for load. Each has a leaky bucket of refusals. */
export class FloodingGuilds {
  private readonly emptyAt = new LRUCache<string, number>({ max: REMEMBERED_GUILDS });

  countRefusal(guildId: string, now: number): void {
    const emptyAt = Math.max(now, this.emptyAt.peek(guildId) ?? 0) + REFUSAL_MS;
    // The bucket overflows, so that a guild which stops is soon forgiven.
    this.emptyAt.set(guildId, Math.min(emptyAt, now + 2 * BURST_MS));
  }

  has(guildId: string, now: number): boolean {
    return (this.emptyAt.peek(guildId) ?? 0) > now + BURST_MS;
  }
}
