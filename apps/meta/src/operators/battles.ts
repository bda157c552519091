import type { Router } from '#actors';
import { decompressLog, readReplay } from '#battles';
import { legendOf } from '#lab';
import { EXPLAINER, GUILD } from '#platform';
import { type OutputOf, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { paged } from '#server';
import { ENGINE_VERSION, eventLogOf, reportOf } from '#sim';
import { type Database, Prisma } from '#store';
import { type Battle, battleView, findBattle, findBattles, newestBefore } from '../battle-records/rows.js';
import type { Releases } from '../releases/releases.js';
import { type Handler, query } from './context.js';
import { partiesOf } from './opponents.js';
import { relay } from './relay.js';

/** A battle that has not settled is found by an index that `status` alone would not reach. */
const BY_STATUS = {
  queued: Prisma.sql`settled_at IS NULL AND NOT live`,
  live: Prisma.sql`settled_at IS NULL AND live`,
  done: Prisma.sql`status = 'done'`,
  failed: Prisma.sql`status = 'failed'`,
};
const ALL = Prisma.sql`true`;

export function battles(database: Database, router: Router, releases: Releases): Handler[] {
  async function views(rows: Battle[]) {
    const { guilds: names, opponents } = await partiesOf(database, releases, rows);
    return rows.map((battle, place) => ({
      ...battleView(battle),
      guildName: names.get(battle.guildId) ?? null,
      defenderName: names.get(battle.defenderId ?? '') ?? null,
      opponentName: opponents[place]!,
      failure: battle.failure ?? null,
      retryId: battle.retryId ?? null,
      worldId: battle.worldId ?? null,
    }));
  }

  async function find(id: string): Promise<Battle> {
    const battle = await findBattle(database, id);
    if (!battle) throw new Problem('not_found', `There is no battle ${id}.`);
    return battle;
  }

  return [
    query(admin.listBattles, async (_, { guildId, status, cursor, limit }) => {
      const newest = (whose: Prisma.Sql) =>
        findBattles(
          database,
          Prisma.sql`${whose} AND ${status ? BY_STATUS[status] : ALL} AND ${newestBefore(cursor, limit + 1)}`,
        );
      const sides = [Prisma.sql`guild_id = ${guildId}::uuid`, Prisma.sql`defender_id = ${guildId}::uuid`];
      const found = await Promise.all((guildId ? sides : [ALL]).map(newest));
      const [page, next] = paged(
        found.flat().sort((a, b) => (a.id < b.id ? 1 : -1)),
        limit,
        ({ id }) => id,
      );
      return { items: await views(page), next };
    }),

    query(admin.getBattle, async (_, { id }) => {
      const battle = await find(id);
      const [[view], release] = await Promise.all([views([battle]), releases.load(battle.release)]);
      return {
        battle: view!,
        explainable: battle.engineVersion === ENGINE_VERSION,
        ...legendOf(release.pack),
      };
    }),

    query(admin.getReplay, async (_, { id }) => {
      const log = decompressLog(await readReplay(database, await find(id)));
      return { log: eventLogOf(log), report: reportOf(log) };
    }),

    query(admin.explainHit, async (_, input) => {
      await find(input.id);
      return router.call<OutputOf<typeof admin.explainHit>>({ ...EXPLAINER, op: admin.explainHit.name, input }, true);
    }),

    relay(router, admin.retryBattle, async ({ id }: { id: string }) => ({ kind: GUILD, id: (await find(id)).guildId })),
  ];
}
