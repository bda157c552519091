import { hash, randomUUID } from 'node:crypto';
import { Batcher, DEVICE, EMAIL, log, type NewIdentity } from '#platform';
import { Problem } from '#protocol';
import type { Database, IdentityRow } from '#store';

export const deviceIdentity = (deviceId: string): NewIdentity => ({
  provider: DEVICE,
  subject: hash('sha256', deviceId, 'base64url'),
});

const keyOf = ({ provider, subject }: Pick<NewIdentity, 'provider' | 'subject'>) => `${provider} ${subject}`;

export type Known = Pick<IdentityRow, 'guildId' | 'passwordHash' | 'createdAt'>;

/** Finds the guild of an identity. Linking and unlinking are for the guild's actor. */
export class Identities {
  private readonly claims: Batcher<NewIdentity, Known | undefined>;

  constructor(private readonly database: Database) {
    this.claims = new Batcher((identities) => this.resolve(identities), { most: 1000 });
  }

  /** Assigns a new guild id to an identity that has none. */
  async claim(identity: NewIdentity): Promise<Known> {
    const known = await this.claims.add(identity).catch((error: unknown) => {
      log.error({ err: error }, 'an identity could not be read');
      throw new Problem('unavailable', 'The database did not answer.');
    });
    if (!known) throw new Problem('unavailable', 'This way of signing in has just been removed.');
    return known;
  }

  email(where: { subject: string } | { guildId: string }): Promise<Known | null> {
    return this.database.identity.findFirst({ where: { provider: EMAIL, ...where } });
  }

  private async resolve(identities: NewIdentity[]): Promise<(Known | undefined)[]> {
    const rows = JSON.stringify(identities.map((identity) => ({ ...identity, id: randomUUID() })));
    // Rows are inserted in sorted order, so that two gateways cannot deadlock. If two first sign-ins race, one row
    // wins.
    await this.database.$executeRaw`
      INSERT INTO identities (provider, subject, guild_id, password_hash)
      SELECT * FROM json_to_recordset(${rows}::json) AS r(provider text, subject text, id uuid, "passwordHash" text)
      ORDER BY provider, subject ON CONFLICT DO NOTHING`;
    const stored = await this.database.identity.findMany({
      where: {
        provider: { in: [...new Set(identities.map(({ provider }) => provider))] },
        subject: { in: identities.map(({ subject }) => subject) },
      },
    });
    const known = new Map(stored.map((row) => [keyOf(row), row]));
    return identities.map((identity) => known.get(keyOf(identity)));
  }
}
