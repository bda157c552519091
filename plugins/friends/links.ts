// The table `friendships`, as one guild sees it. A link is a request or a friendship.
import { anyOf, batched, type Database, Prisma, writer } from '#server';

export interface Link {
  /** The other guild. */
  readonly guildId: string;
  readonly status: 'sent' | 'received' | 'friends';
  readonly since: Date;
}

export interface LinkChange {
  readonly otherId: string;
  readonly change: 'request' | 'accept' | 'end';
  readonly at: Date;
}

/**
 * Of two requests that cross, one breaks the unique index, and is decided again as an acceptance. One statement cannot
 * both update and delete a row, so an end in the same commit goes before an acceptance.
 */
export const writeLink = writer<LinkChange>({
  columns: { otherId: 'uuid', change: 'text', at: 'timestamptz' },
  key: ({ otherId }) => otherId,
  sql: (source) => [
    `INSERT INTO friendships SELECT actor, "otherId", false, at FROM ${source} WHERE change = 'request'`,
    `UPDATE friendships f SET is_accepted = true, at = r.at FROM ${source} r
     WHERE r.change = 'accept' AND (f.requester_id, f.addressee_id) = (r."otherId", r.actor)
       AND NOT EXISTS (SELECT FROM ${source} e WHERE e.change = 'end' AND (e.actor, e."otherId") = (r."otherId", r.actor))`,
    `DELETE FROM friendships f USING ${source} r
     WHERE r.change = 'end' AND least(f.requester_id, f.addressee_id) = least(r.actor, r."otherId")
       AND greatest(f.requester_id, f.addressee_id) = greatest(r.actor, r."otherId")`,
  ],
});

export const eraseLinks = writer({
  columns: {},
  sql: (source) => `
    DELETE FROM friendships
    WHERE requester_id = ANY (ARRAY(SELECT actor FROM ${source})) OR addressee_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});

/** `rest` follows `WHERE`. */
const links = (database: Database, guildId: string, rest: Prisma.Sql) => batched(database)<Link[]>`
  SELECT "guildId", CASE WHEN is_accepted THEN 'friends' WHEN is_mine THEN 'sent' ELSE 'received' END AS status, since
  FROM (SELECT addressee_id AS "guildId", true AS is_mine, is_accepted, at AS since FROM friendships WHERE requester_id = ${guildId}::uuid
    UNION ALL SELECT requester_id, false, is_accepted, at FROM friendships WHERE addressee_id = ${guildId}::uuid) links
  WHERE ${rest}`;

export const linkBetween = async (database: Database, guildId: string, otherId: string): Promise<Link | undefined> =>
  (await links(database, guildId, Prisma.sql`"guildId" = ${otherId}::uuid`))[0];

/** Its friends and the requests that it has sent, newest first. Only its own actor adds to these, so a limit on them holds. */
export const ownLinks = (database: Database, guildId: string) =>
  links(database, guildId, Prisma.sql`is_mine OR is_accepted ORDER BY since DESC, "guildId"`);

/** Newest first, without those from guilds that it blocks. */
export const receivedRequests = (database: Database, guildId: string, limit: number) =>
  links(
    database,
    guildId,
    Prisma.sql`NOT is_mine AND NOT is_accepted
      AND NOT EXISTS (SELECT FROM guild_blocks WHERE guild_id = ${guildId}::uuid AND blocked_id = "guildId")
      ORDER BY since DESC LIMIT ${limit}::int`,
  );

export const linksAfter = (database: Database, guildId: string, afterId: string, limit: number) =>
  links(database, guildId, Prisma.sql`"guildId" > ${afterId}::uuid ORDER BY "guildId" LIMIT ${limit}::int`);

/** Those of these guilds that have friends, each with their ids. */
export const friendsOfEach = (database: Database, guildIds: readonly string[]) => database.query<
  { guildId: string; friendIds: string[] }[]
>`
  SELECT id AS "guildId", array_agg(friend_id::text) AS "friendIds"
  FROM (SELECT requester_id AS id, addressee_id AS friend_id FROM friendships WHERE requester_id = ${anyOf(guildIds)} AND is_accepted
    UNION ALL SELECT addressee_id, requester_id FROM friendships WHERE addressee_id = ${anyOf(guildIds)} AND is_accepted) pairs
  GROUP BY id`;
