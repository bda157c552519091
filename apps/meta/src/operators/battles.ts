import type { Router } from '#actors';
import { decompressLog, readReplay } from '#battles';
import { legendOf } from '#lab';
import { EXPLAINER, GUILD } from '#platform';
import { type OutputOf, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { paged } from '#server';
import { ENGINE_VERSION, eventLogOf, reportOf } from '#sim';
import type { Database, Prisma } from '#store';
import { type Battle, battleView, findBattles } from '../battle-records/rows.js';
import type { Releases } from '../releases/releases.js';
import { type Handler, query } from './context.js';
import { partiesOf } from './opponents.js';
import { relay } from './relay.js';

/** A battle that has not settled is found by an index that `status` alone would not reach. */
const BY_STATUS = {
  queued: { settledAt: null, live: false },
  live: { settledAt: null, live: true },
  done: { status: 'done' },
  failed: { status: 'failed' },
} as const;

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
    const [battle] = await findBattles(database, { where: { id } });
    if (!battle) throw new Problem('not_found', `There is no battle ${id}.`);
    return battle;
  }

  return [
    query(admin.listBattles, async (_, { guildId, status, cursor, limit }) => {
      const newest = (whose: Prisma.BattleWhereInput) =>
        findBattles(database, {
          where: { ...whose, ...(status && BY_STATUS[status]), id: { lt: cursor } },
          orderBy: { id: 'desc' },
          take: limit + 1,
        });
      const found = await Promise.all((guildId ? [{ guildId }, { defenderId: guildId }] : [{}]).map(newest));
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
