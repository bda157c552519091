// Most calls are reads, and none of them should pay for a write. So visits gather in memory, and are stored together.
import { LRUCache } from 'lru-cache';
import { type Database, type GuildSnapshot, tryReadFacts } from '#server';
import type { Contract } from '../contract/index.js';
import { dayOf } from '../days.js';
import { experimentsOf } from './arms.js';
import type { Visit } from './facts.js';

/** A guild that is forgotten is only noted once more. */
const REMEMBERED_GUILDS = 100_000;

export class Visits {
  private readonly noted = new LRUCache<string, { day: number; experimentIds: string[] }>({ max: REMEMBERED_GUILDS });
  private readonly unsaved = new Set<{ guildId: string; fact: Visit }>();

  /** Runs for each of a player's calls. */
  note(guild: GuildSnapshot<Contract, unknown>): void {
    const { id: guildId, now, foundedAt } = guild;
    // A founding counts as a visit by itself.
    const { day, experimentIds } = this.noted.get(guildId) ?? { day: dayOf(foundedAt), experimentIds: [] };
    let arms: Record<string, string> | undefined;
    for (const { id } of guild.content.derived(experimentsOf)) {
      const arm = !experimentIds.includes(id) && tryReadFacts(guild, () => guild.fact<string>('arms', id));
      if (arm) (arms ??= {})[id] = arm;
    }
    if (day === dayOf(now) && !arms) return;
    this.noted.set(guildId, { day: dayOf(now), experimentIds: experimentIds.concat(Object.keys(arms ?? {})) });
    this.unsaved.add({ guildId, fact: { type: 'visit', at: now, foundedAt, arms: arms ?? {} } });
  }

  unsavedOf(guildId: string): Visit[] {
    return [...this.unsaved].filter((visit) => visit.guildId === guildId).map(({ fact }) => fact);
  }

  async save(database: Database): Promise<void> {
    if (this.unsaved.size === 0) return;
    const visits = [...this.unsaved];
    await database.$executeRaw`
      INSERT INTO analytics_facts (guild_id, fact)
      SELECT * FROM json_to_recordset(${JSON.stringify(visits)}::json) AS visit("guildId" uuid, fact jsonb)`;
    for (const visit of visits) this.unsaved.delete(visit);
  }
}
