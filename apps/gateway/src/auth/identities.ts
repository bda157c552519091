import { hash, randomUUID } from 'node:crypto';
import { Batcher, log } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';

const PROVIDER = 'device';

/** Finds the guild of a device, and names a new one at the first sight of it. */
export class Identities {
  private readonly lookups: Batcher<string, string>;

  constructor(private readonly database: Database) {
    this.lookups = new Batcher((subjects) => this.resolve(subjects), { most: 1000 });
  }

  async guildOf(deviceId: string): Promise<string> {
    try {
      return await this.lookups.add(hash('sha256', deviceId, 'base64url'));
    } catch (error) {
      log.error({ err: error }, 'an identity could not be read');
      throw new Problem('unavailable', 'The database did not answer.');
    }
  }

  private async resolve(subjects: string[]): Promise<string[]> {
    // In one order everywhere, so that two gateways cannot deadlock. Of two first sign-ins, one row stays.
    const sorted = [...new Set(subjects)].sort();
    await this.database.$executeRaw`
      INSERT INTO identities (provider, subject, guild_id)
      SELECT ${PROVIDER}, * FROM unnest(${sorted}::text[], ${sorted.map(() => randomUUID())}::uuid[])
      ON CONFLICT DO NOTHING`;
    const rows = await this.database.identity.findMany({ where: { provider: PROVIDER, subject: { in: sorted } } });
    const guilds = new Map(rows.map(({ subject, guildId }) => [subject, guildId]));
    return subjects.map((subject) => guilds.get(subject) as string);
  }
}
