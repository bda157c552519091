import { neverRefusing } from '#actors';
import { decompressLog, readReplay, SETTLE_BATTLE, type Settlement } from '#battles';
import { batched } from '#platform';
import { api, Problem } from '#protocol';
import { paged } from '#server';
import { eventLogOf, reportOf } from '#sim';
import { type Database, Prisma } from '#store';
import { type Battle, battleView, findBattle, KIND_TERMS, newestBefore, VIEW_COLUMNS } from '../battle-records/rows.js';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler, message, query } from '../guild/handlers.js';
import type { ReadContext } from '../guild/read-context.js';
import type { Backlog } from './backlog.js';
import { listEncounters, paidWinsOf, requireOpen } from './encounters.js';
import type { Launch } from './launcher.js';
import { Outcomes } from './outcomes.js';
import { settle } from './rules.js';

/** Another guild's battle gets the same answer as one that does not exist. */
const missing = (id: string) => new Problem('not_found', `The guild has no battle ${id}.`);

const foughtIn = (viewerId: string, battle: { guildId: string; defenderId: string | null; status: string }) =>
  viewerId === battle.guildId || (viewerId === battle.defenderId && battle.status !== 'queued');

const mayRead = async (guild: ReadContext, id: string, battle: Parameters<typeof foughtIn>[1]) =>
  foughtIn(guild.id, battle) || guild.plugins.showsBattle(guild, id);

export function battles(database: Database, launch: Launch, backlog: Backlog): Handler[] {
  const outcomes = new Outcomes();

  async function storedLog(guild: ReadContext, id: string) {
    const [row] = await batched(database)<Pick<Battle, 'guildId' | 'defenderId' | 'status'>[]>`
      SELECT guild_id AS "guildId", defender_id AS "defenderId", status FROM battles WHERE id = ${id}::uuid`;
    if (!row || !(await mayRead(guild, id, row))) throw missing(id);
    return decompressLog(await readReplay(database, { id, ...row }));
  }

  return [
    command(api.startBattle, (draft, { encounterId, live }) => {
      const encounter = draft.release.get('encounters', encounterId);
      requireOpen(draft, encounter);
      return launch(draft, { encounterId, live, ...encounter, paidWins: paidWinsOf(encounter) });
    }),

    listEncounters,

    message(
      SETTLE_BATTLE,
      neverRefusing((draft: GuildDraft, settlement: Settlement) => {
        const wasQueued = !draft.state.pending.get(settlement.id)?.live;
        const view = settle(draft, settlement);
        if (view) draft.afterCommit(() => outcomes.announce(view));
        if (view && wasQueued) backlog.remove();
        return {};
      }),
    ),

    query(api.getBattle, async (guild, { id, wait }) => {
      const { id: guildId, state } = guild;
      const recent = outcomes.find(guildId, id);
      if (recent) return recent;
      const pending = state.pending.get(id);
      if (pending) return (wait > 0 && (await outcomes.wait(id, wait))) || battleView(pending);
      const stored = await findBattle(database, id);
      if (!stored || !(await mayRead(guild, id, stored))) throw missing(id);
      // Only the challenger's process is told when a battle ends. The rival sees the end at its next poll.
      const ended = stored.status === 'live' && wait > 0 ? await outcomes.wait(id, wait) : undefined;
      return ended ?? battleView(stored, guildId);
    }),

    query(api.listBattles, async ({ id: guildId }, { side, before, limit }) => {
      const a = Prisma.sql`guild_id = ${guildId}::uuid`;
      const b = Prisma.sql`defender_id = ${guildId}::uuid AND settled_at IS NOT NULL`;
      // Each side is read along its own index. One condition for both would sort the guild's whole history.
      const sides = { a: [a], b: [b], both: [a, b] }[side].map(
        (whose) =>
          Prisma.sql`(SELECT * FROM battles WHERE ${whose} AND world_id IS NULL AND ${newestBefore(before, limit + 1)})`,
      );
      const rows = await database.query<Battle[]>`
        SELECT DISTINCT ON (id) ${VIEW_COLUMNS}, ${KIND_TERMS} FROM (${Prisma.join(sides, ' UNION ALL ')}) found
        ORDER BY id DESC LIMIT ${limit + 1}`;
      const [page, next] = paged(rows, limit, ({ id }) => id);
      return { battles: page.map((battle) => battleView(battle, guildId)), next };
    }),

    query(api.getReplay, async (guild, { id }) => eventLogOf(await storedLog(guild, id))),

    query(api.getReport, async (guild, { id }) => {
      const log = await storedLog(guild, id);
      return { winner: log.header.winner, ticks: log.header.ticks, units: reportOf(log) };
    }),
  ];
}
