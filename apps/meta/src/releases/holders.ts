// Everywhere that content ids are kept for players. A release that lacks one of them would strand it.
import type { Pack } from '#content';
import { Prisma } from '#store';

const { sql } = Prisma;

export interface HolderSource {
  /** Completes "It is in …" for the operator. */
  readonly place: string;
  /**
   * Selects `asset` and `holder`: a text that is the same for one guild, alliance or thing in every source. Rows of
   * assets that are not among `lost` are ignored, so a query need only leave them out where that saves work.
   */
  query(lost: readonly string[], next: Pack): Prisma.Sql;
}

/** The assets in every map of amounts at a JSON path, as the table `found`. */
const amountsAt = (json: string, path: string) => sql`LATERAL (
  SELECT key AS asset FROM jsonb_path_query(${Prisma.raw(json)}, ${path}::jsonpath) amounts, jsonb_each(amounts)
  WHERE value > '0') found`;

/** Every id at a JSON path, with the prefix of its kind, as the table `found`. */
const idsAt = (json: string, path: string, prefix: string) => sql`LATERAL (
  SELECT ${prefix}::text || (name #>> '{}') AS asset FROM jsonb_path_query(${Prisma.raw(json)}, ${path}::jsonpath) name) found`;

const hasAny = (lost: readonly string[], prefix: string) => lost.some((asset) => asset.startsWith(prefix));

const holdingsOf = (table: string) => (lost: readonly string[]) => sql`
  SELECT asset, id AS holder FROM ${Prisma.raw(table)}, ${amountsAt('document', '$.holdings')}
  WHERE document -> 'holdings' ?| ${lost}::text[]`;

/** World objects are stored as text, so only those that may be of the kind are parsed. */
const worldObjects = (kind: string) => sql`(
  SELECT world_id || ':' || id AS name, document::jsonb AS object FROM world_objects
  WHERE document LIKE ${`%"kind":"${kind}"%`} OFFSET 0) objects`;

/** One of a kind that the next release still describes is made anew from that, so it strands nothing. */
const onSites = (kind: 'node' | 'monster', found: Prisma.Sql): HolderSource => ({
  place: `${kind}s on the map`,
  query: (_, next) => sql`
    SELECT asset, name AS holder FROM ${worldObjects(kind)}, ${found}
    WHERE NOT ${next.settings.world[`${kind}s`].map(({ id }) => id)}::text[] @> ARRAY[object ->> 'name']`,
});

const onMarches = (found: Prisma.Sql): HolderSource => ({
  place: 'marches',
  query: () => sql`SELECT asset, object ->> 'guildId' AS holder FROM ${worldObjects('march')}, ${found}`,
});

const inBattles = (found: Prisma.Sql): HolderSource => ({
  place: 'battles under way',
  query: () => sql`SELECT asset, guild_id AS holder FROM battles, ${found} WHERE settled_at IS NULL`,
});

const unclaimed = (lost: readonly string[], guildId: string) => sql`
  attachments ?| ${lost}::text[] AND (expires_at IS NULL OR expires_at > now())
  AND NOT EXISTS (SELECT FROM mail_marks WHERE guild_id = ${Prisma.raw(guildId)} AND mail_id = mail.id AND claimed)`;

export const HOLDER_SOURCES: readonly HolderSource[] = [
  { place: 'guilds', query: holdingsOf('guilds') },
  {
    place: 'guilds',
    query: (lost) => sql`
      SELECT asset, id AS holder FROM guilds, ${idsAt('document', '$.roster[*].perkIds[*]', 'perk:')}
      WHERE ${hasAny(lost, 'perk:')}`,
  },
  {
    place: 'rewards to be picked',
    query: () => sql`SELECT asset, id AS holder FROM guilds, ${amountsAt('document', '$.choices[*].options[*]')}`,
  },
  // The cost counts because a battle that fails refunds it.
  inBattles(amountsAt('cost', '$')),
  inBattles(amountsAt('terms', '$.*.goods')),
  inBattles(amountsAt('terms', '$.*.options[*]')),
  {
    place: 'goods in transit',
    query: () => sql`SELECT asset, receiver_id AS holder FROM outbox, ${amountsAt('goods', '$')}`,
  },
  { place: 'treasuries', query: holdingsOf('alliances') },
  {
    place: 'unclaimed mail',
    query: (lost) => sql`
      SELECT asset, guild_id AS holder FROM mail, ${amountsAt('attachments', '$')}
      WHERE guild_id IS NOT NULL AND ${unclaimed(lost, 'mail.guild_id')}`,
  },
  {
    place: 'unclaimed mail',
    query: (lost) => sql`
      SELECT asset, guilds.id AS holder FROM mail, ${amountsAt('attachments', '$')}, guilds
      WHERE guild_id IS NULL AND ${unclaimed(lost, 'guilds.id')} AND document ->> 'deletedAt' IS NULL
        AND (document -> 'foundedAt')::numeric <= extract(epoch FROM sent_at) * 1000`,
  },
  onSites('node', idsAt('object', '$.currency', '')),
  onSites('node', idsAt('object', '$.encounterId', 'encounter:')),
  onSites('monster', amountsAt('object', '$.loot')),
  onSites('monster', idsAt('object', '$.encounterId', 'encounter:')),
  onMarches(amountsAt('object', '$.load')),
  onMarches(amountsAt('object', '$.plunder')),
  onMarches(idsAt('object', '$.team.guildmasterId', 'guildmaster:')),
  onMarches(idsAt('object', '$.team.artifactIds[*]', 'artifact:')),
  onMarches(idsAt('object', '$.team.units[*].vesselId', 'vessel:')),
  onMarches(idsAt('object', '$.team.units[*].relicId', 'relic:')),
  onMarches(idsAt('object', '$.team.units[*].itemIds[*]', 'item:')),
  onMarches(idsAt('object', '$.team.units[*].perkIds[*]', 'perk:')),
];
