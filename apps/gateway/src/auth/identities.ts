import { hash, randomUUID } from 'node:crypto';
import { Batcher, DEVICE, EMAIL, log, type NewIdentity } from '#platform';
import { Problem } from '#protocol';
import type { Database, IdentityRow } from '#store';

export const deviceIdentity = (deviceId: string): NewIdentity => ({
  provider: DEVICE,
  subject: hash('sha256', deviceId, 'base64url'),
});

const keyOf = ({ provider, subject }: Pick<NewIdentity, 'provider' | 'subject'>) => `${provider} ${subject}`;

/**
 * How many displaced guilds a sign-in tries, since each costs a password hash. The oldest are tried, so later ones
 * cannot crowd them out.
 */
const MAX_DISPLACED = 3;

/**
 * Sign-ins gather for this long under load, since a batch costs four round trips and two disk flushes whatever its
 * size.
 */
const GATHER_MS = 5;

/** Finds the guild of an identity. Linking and unlinking are for the guild's actor. */
export class Identities {
  private readonly claims: Batcher<NewIdentity, IdentityRow | undefined>;

  constructor(private readonly database: Database) {
    this.claims = new Batcher((identities) => this.resolve(identities), { most: 1000, gatherMs: GATHER_MS });
  }

  /** Returns an identity's row. An identity that is new is stored with a new guild id. */
  async claim(identity: NewIdentity): Promise<IdentityRow> {
    const read = () =>
      this.claims.add(identity).catch((error: unknown) => {
        log.error({ err: error }, 'an identity could not be read');
        throw new Problem('unavailable', 'The database did not answer.');
      });
    // If two first sign-ins race, one row wins, and the loser finds it at its second try.
    const known = (await read()) ?? (await read());
    if (!known) throw new Problem('unavailable', 'This way of signing in has just been removed.');
    return known;
  }

  email(where: { subject: string } | { guildId: string }): Promise<IdentityRow | null> {
    return this.database.identity.findFirst({ where: { provider: EMAIL, ...where } });
  }

  /**
   * Returns the identities that sign in with an address: its current holder first, and then any that were displaced
   * from it.
   */
  usersOf(address: string): Promise<IdentityRow[]> {
    return this.database.identity.findMany({
      where: { OR: [{ provider: EMAIL, subject: address }, { displacedFrom: address }] },
      orderBy: [{ displacedFrom: { sort: 'asc', nulls: 'first' } }, { createdAt: 'asc' }],
      take: 1 + MAX_DISPLACED,
    });
  }

  /**
   * Frees an address for its proven owner, if another guild holds it unverified. That guild may have mistyped its own
   * address and have no other way in, so its password still opens it.
   */
  async displace(address: string): Promise<void> {
    await this.database.$executeRaw`
      UPDATE identities SET subject = subject || ' ' || guild_id, displaced_from = subject
      WHERE provider = ${EMAIL} AND subject = ${address} AND verified_at IS NULL`;
  }

  /**
   * Finds or inserts each identity. The result is undefined for one that another gateway inserts at the same moment.
   */
  private async resolve(identities: NewIdentity[]): Promise<(IdentityRow | undefined)[]> {
    const rows = JSON.stringify(identities.map((identity) => ({ id: randomUUID(), ...identity })));
    // Rows are inserted in sorted order, so that two gateways cannot deadlock.
    const stored = await this.database.query<IdentityRow[]>`
      WITH wanted AS (
        SELECT r.*, (SELECT i FROM identities i WHERE (i.provider, i.subject) = (r.provider, r.subject)) AS found
        FROM json_to_recordset(${rows}::json) AS r(provider text, subject text, id uuid, "passwordHash" text, "isVerified" boolean)),
      added AS (
        INSERT INTO identities (provider, subject, guild_id, password_hash, verified_at)
        SELECT provider, subject, id, "passwordHash", CASE WHEN "isVerified" THEN now() END FROM wanted
        WHERE (found).guild_id IS NULL ORDER BY provider, subject ON CONFLICT DO NOTHING RETURNING *)
      SELECT provider, subject, guild_id AS "guildId", created_at AS "createdAt", password_hash AS "passwordHash",
        verified_at AS "verifiedAt", displaced_from AS "displacedFrom"
      FROM (TABLE added UNION ALL SELECT (found).* FROM wanted WHERE (found).guild_id IS NOT NULL) known`;
    const known = new Map(stored.map((row) => [keyOf(row), row]));
    return identities.map((identity) => known.get(keyOf(identity)));
  }
}
