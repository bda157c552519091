// When an encounter can be fought, and how many of its wins pay.
import { type Encounter, NEVER, periodAt, timeOrNull } from '#content';
import { isInFuture } from '#platform';
import { api, Problem } from '#protocol';
import { own } from '#server';
import { meets, requireMet } from '../guild/conditions.js';
import type { GuildDraft } from '../guild/draft.js';
import { query } from '../guild/handlers.js';
import type { ReadContext } from '../guild/read-context.js';

type PaidWins = NonNullable<Encounter['paidWins']>;

/** No win pays between the periods of a calendar that has gaps. */
function paidWinsOf(
  { state, now }: Pick<ReadContext, 'state' | 'now'>,
  encounterId: string,
  { count, resets }: PaidWins,
) {
  const period = periodAt(resets, now);
  if (!period) return { won: count, left: 0, until: undefined };
  const tally = own(state.document.paidWins, encounterId);
  // Wins count until their own period ends, even if a release has changed the calendar since.
  const counts =
    tally && tally.until > now && !isInFuture(tally.at, now) && (tally.until < NEVER || tally.at >= period.start);
  const won = counts ? tally.count : 0;
  return { won, left: Math.max(0, count - won), until: counts && tally.until < NEVER ? tally.until : period.end };
}

export function requireOpen(guild: ReadContext, { id, calendar, requires, paidWins, cost }: Encounter): void {
  if (!periodAt(calendar, guild.now)) throw new Problem('locked', `"${id}" is not open now.`);
  requireMet(guild, requires, `"${id}"`);
  if (!paidWins || Object.values(cost).every((amount) => amount === 0)) return;
  // A guild must not pay for a battle that cannot pay it back.
  const underWay = [...guild.state.pending.values()].filter(({ encounterId }) => encounterId === id).length;
  if (paidWinsOf(guild, id, paidWins).left <= underWay)
    throw new Problem(
      'sold_out',
      `Only ${paidWins.count} wins of "${id}" pay in a period, counting battles under way.`,
    );
}

/** Counts a win, and gives whether it pays. One that settles between two periods belongs to that of its start. */
export function countWin(draft: GuildDraft, encounterId: string, paidWins: PaidWins, startedAt: number): boolean {
  const now = periodAt(paidWins.resets, draft.now) ? draft.now : startedAt;
  const { won, left, until } = paidWinsOf({ state: draft.state, now }, encounterId, paidWins);
  if (left === 0 || until === undefined) return false;
  const running = Object.entries(draft.document.paidWins).filter(([, tally]) => tally.until > draft.now);
  draft.update({
    paidWins: { ...Object.fromEntries(running), [encounterId]: { count: won + 1, at: now, until } },
  });
  return true;
}

export const listEncounters = query(api.listEncounters, (guild) => ({
  encounters: guild.release.pack.encounters.flatMap(({ id, calendar, requires, paidWins }) => {
    const period = periodAt(calendar, guild.now);
    if (!period) return [];
    const paid = paidWins && paidWinsOf(guild, id, paidWins);
    return {
      id,
      locked: !meets(guild, requires),
      cleared: guild.state.document.cleared.includes(id),
      endsAt: timeOrNull(period.end),
      paidWinsLeft: paid?.left ?? null,
      resetsAt: timeOrNull(paid?.until),
    };
  }),
}));
