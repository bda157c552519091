// A guild's side of live battles. The battles themselves are actors of the battle workers.
import { v7 as timeOrderedId } from 'uuid';
import { type Router, writer } from '#actors';
import { LIVE_BATTLE } from '#battles';
import type { TeamSpec } from '#content';
import { batched, GUILD, type PushBus } from '#platform';
import { api, type BattleView, LIMITS, type OutputOf, Problem } from '#protocol';
import { refuseMuted, stillOwned } from '#server';
import { type Database, Prisma } from '#store';
import { commandWithLookup, type Handler, message, query } from '../guild/handlers.js';
import { guildNames, guildSummaries } from '../guild/names.js';
import type { ReadContext } from '../guild/read-context.js';
import { relay } from '../guild/relay.js';
import { muteOf } from '../guild/state.js';
import { underRelease } from '../guild/team.js';
import type { Launch } from './launcher.js';
import { fieldedTeam, TELL_RIVAL } from './rules.js';

type Challenge = OutputOf<typeof api.challengeGuild>;

const insertChallenge = writer<Omit<Challenge, 'challengerId'> & { team: string }>({
  columns: { id: 'uuid', opponentId: 'uuid', clock: 'text', team: 'text', expiresAt: 'timestamptz' },
  sql: (source) => `
    INSERT INTO challenges (challenger_id, id, opponent_id, clock, team, expires_at) SELECT * FROM ${source}
    ON CONFLICT (challenger_id) DO UPDATE SET (id, opponent_id, clock, team, expires_at) =
      (excluded.id, excluded.opponent_id, excluded.clock, excluded.team, excluded.expires_at)`,
});

/** The row is kept, because the cooldown before the next challenge is counted from it. */
const closeChallenge = writer<{ id: string }>({
  columns: { id: 'uuid' },
  sql: (source) => `UPDATE challenges SET team = NULL WHERE id = ANY (ARRAY(SELECT id FROM ${source}))`,
});

type ChallengeRow = Omit<Challenge, 'expiresAt'> & { expiresAt: Date; team: string };

/** Reads unexpired challenges. `rest` is a further SQL condition, with any `ORDER BY` and `LIMIT`. */
const openChallenges = (database: Database, now: number, rest: Prisma.Sql) => batched(database)<ChallengeRow[]>`
  SELECT id, challenger_id AS "challengerId", opponent_id AS "opponentId", clock, team, expires_at AS "expiresAt"
  FROM challenges WHERE team IS NOT NULL AND expires_at > ${new Date(now)}::timestamptz AND ${rest}`;

/** Hides the challenges between two guilds of which one blocks the other. */
async function withoutBlocked<Row extends { challengerId: string }>(guild: ReadContext, rows: Row[]): Promise<Row[]> {
  const { blockers, blocked } = await guild.plugins.blocks(
    guild,
    rows.map(({ challengerId }) => challengerId),
  );
  return rows.filter(({ challengerId: id }) => !blockers.includes(id) && !blocked.includes(id));
}

export function live(database: Database, router: Router, bus: PushBus, launch: Launch): Handler[] {
  async function find(guild: ReadContext, id: string, party: Prisma.Sql) {
    const rows = await openChallenges(database, guild.now, Prisma.sql`id = ${id}::uuid AND ${party}`);
    const [row] = await withoutBlocked(guild, rows);
    if (!row) throw new Problem('not_found', `The guild has no open challenge ${id}.`);
    return row;
  }

  return [
    ...[api.getLiveState, api.listLegalActions, api.sendLiveCommand].map((operation) =>
      relay(router, operation, ({ id }: { id: string }) => ({ kind: LIVE_BATTLE, id })),
    ),

    commandWithLookup(
      api.challengeGuild,
      async (guild, { opponentId }) => {
        const { id, now } = guild;
        refuseMuted({ mutedUntil: muteOf(guild.state.document, now) });
        const [{ blockers, blocked }, names, [last]] = await Promise.all([
          guild.plugins.blocks(guild, [opponentId]),
          guildNames(database, [opponentId]),
          batched(database)<{ expiresAt: Date }[]>`
            SELECT expires_at AS "expiresAt" FROM challenges WHERE challenger_id = ${id}::uuid`,
        ]);
        if (opponentId === id || !names.get(opponentId))
          throw new Problem('no_opponent', `There is no other guild ${opponentId}.`);
        if (blocked.length > 0) throw new Problem('forbidden', `The guild blocks ${opponentId}.`);
        const pause = last
          ? LIMITS.challengePauseSeconds - LIMITS.challengeSeconds + (+last.expiresAt - now) / 1000
          : 0;
        if (pause > 0)
          throw new Problem(
            'rate_limited',
            `A guild may challenge every ${LIMITS.challengePauseSeconds} seconds.`,
            Math.ceil(pause),
          );
        return { isBlocked: blockers.length > 0 };
      },
      (draft, { opponentId, clock }, { isBlocked }) => {
        const expiresAt = new Date(draft.now + LIMITS.challengeSeconds * 1000).toISOString();
        const data = { id: timeOrderedId(), challengerId: draft.id, opponentId, clock, expiresAt };
        draft.writes.push(insertChallenge({ ...data, team: JSON.stringify(fieldedTeam(draft)) }));
        // A blocked challenge is still stored, so that its sender sees it go unanswered and does not learn of the
        // block.
        if (!isBlocked) draft.afterCommit(() => bus.notify([opponentId], { event: 'live.challenged', data }));
        return data;
      },
    ),

    query(api.listChallenges, async (guild) => {
      const newest = Prisma.sql`opponent_id = ${guild.id}::uuid ORDER BY expires_at DESC LIMIT ${LIMITS.pageSize}::int`;
      const rows = await openChallenges(database, guild.now, newest);
      return {
        challenges: (await withoutBlocked(guild, rows)).map(({ id, challengerId, opponentId, clock, expiresAt }) => ({
          id,
          challengerId,
          opponentId,
          clock,
          expiresAt: expiresAt.toISOString(),
        })),
      };
    }),

    commandWithLookup(
      api.acceptChallenge,
      async (guild, { id }) => {
        const row = await find(guild, id, Prisma.sql`opponent_id = ${guild.id}::uuid`);
        const { holdings = {} } =
          (await guildSummaries(database, [row.challengerId], guild.now)).get(row.challengerId) ?? {};
        const team = stillOwned(JSON.parse(row.team) as TeamSpec, holdings);
        if (team.units.length === 0) throw new Problem('not_found', 'The challenger no longer has that team.');
        return { ...row, team };
      },
      (draft, { id }, { challengerId, clock, team }) => {
        const theirs = underRelease(draft.release, team);
        const terms = { cost: {}, rewards: {}, clock, live: true };
        const view = launch(draft, { ...terms, battleId: id, team: theirs, defenderId: challengerId });
        draft.writes.push(closeChallenge({ id }));
        draft.tell({ kind: GUILD, id: challengerId }, TELL_RIVAL, view);
        return view;
      },
    ),

    commandWithLookup(
      api.dropChallenge,
      (guild, { id }) => find(guild, id, Prisma.sql`${guild.id}::uuid IN (opponent_id, challenger_id)`),
      (draft, { id }) => {
        draft.writes.push(closeChallenge({ id }));
        return {};
      },
    ),

    message(TELL_RIVAL, (draft, data: BattleView) => {
      draft.pushes.push({ event: data.status === 'live' ? 'battle.started' : 'battle.settled', data });
      const { id, status, winner, ticks, guildId: opponentId } = data;
      const battle = { id, kind: 'challenge', encounterId: null, opponentId, live: true };
      if (status === 'live' || status === 'queued') draft.emit('battle.started', { ...battle, cost: {} });
      else draft.emit('battle.settled', { ...battle, won: winner === 'b', status, winner, ticks, rewards: {} });
    }),
  ];
}
