// Everywhere that the kernel keeps content ids for players. A release that lacks one of them would strand it.
import { amountsAt, type HolderSource, idsAt } from '#server';
import { Prisma } from '#store';

const { sql } = Prisma;

const hasAny = (lost: readonly string[], prefix: string) => lost.some((asset) => asset.startsWith(prefix));

const holdingsOf = (table: string) => (lost: readonly string[]) => sql`
  SELECT asset, id AS holder FROM ${Prisma.raw(table)}, ${amountsAt('document', '$.holdings')}
  WHERE document -> 'holdings' ?| ${lost}::text[]`;

const inBattles = (found: Prisma.Sql): HolderSource => ({
  place: 'battles under way',
  query: () => sql`SELECT asset, guild_id AS holder FROM battles, ${found} WHERE settled_at IS NULL`,
});

export const KERNEL_HOLDERS: readonly HolderSource[] = [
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
  ...['prize', 'firstPrize'].flatMap((prize) => [
    // Loot that depends on pity has goods at any depth. The filter leaves out a currency that is named "goods".
    inBattles(amountsAt('terms', `$.${prize}.**.goods ? (@.type() == "object")`)),
    inBattles(amountsAt('terms', `$.${prize}.options[*]`)),
  ]),
  {
    place: 'goods in transit',
    query: () => sql`SELECT asset, receiver_id AS holder FROM outbox, ${amountsAt('goods', '$')}`,
  },
  { place: 'treasuries or escrow', query: holdingsOf('shared_actors') },
];
