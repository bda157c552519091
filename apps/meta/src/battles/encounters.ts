// When an encounter can be fought, and how many of its wins pay.
import { closingTime, type Encounter, periodAt, timeOrNull } from '#content';
import { api, Problem } from '#protocol';
import { allowanceOf, own, withoutExpired } from '#server';
import { meets, requireMet } from '../guild/conditions.js';
import type { GuildDraft } from '../guild/draft.js';
import { query } from '../guild/handlers.js';
import type { ReadContext } from '../guild/read-context.js';

type PaidWins = NonNullable<Encounter['paidWins']>;

/** The limit on paid wins resets with each period of the encounter, unless it has a calendar of its own. */
export const paidWinsOf = ({ paidWins, calendar }: Encounter): PaidWins | undefined =>
  paidWins && { count: paidWins.count, resets: paidWins.resets ?? calendar };

const winsLeft = ({ state }: ReadContext, encounterId: string, { count, resets }: PaidWins, now: number) =>
  allowanceOf(count, resets, own(state.document.paidWins, encounterId), now);

export function requireOpen(guild: ReadContext, encounter: Encounter): void {
  const { id, calendar, requires, cost } = encounter;
  const paidWins = paidWinsOf(encounter);
  if (!periodAt(calendar, guild.now)) throw new Problem('locked', `"${id}" is not open now.`);
  requireMet(guild, requires, `"${id}"`);
  if (!paidWins || Object.values(cost).every((amount) => amount === 0)) return;
  // Battles under way count as wins, so that a guild never pays for a battle whose win would bring no reward.
  const underWay = [...guild.state.pending.values()].filter(({ encounterId }) => encounterId === id).length;
  if (winsLeft(guild, id, paidWins, guild.now).left <= underWay)
    throw new Problem(
      'sold_out',
      `Only ${paidWins.count} wins of "${id}" pay in a period, counting battles under way.`,
    );
}

/**
 * Counts a win, and returns whether it is rewarded. A battle that settles between two periods counts for the one in
 * which it began.
 */
export function countWin(draft: GuildDraft, encounterId: string, paidWins: PaidWins, startedAt: number): boolean {
  const now = periodAt(paidWins.resets, draft.now) ? draft.now : startedAt;
  const allowance = winsLeft(draft, encounterId, paidWins, now);
  if (allowance.left === 0) return false;
  const periodOf = (id: string) => {
    const encounter = draft.release.find('encounters', id);
    const limit = encounter && paidWinsOf(encounter);
    return limit && periodAt(limit.resets, now);
  };
  const kept = withoutExpired(draft.document.paidWins, periodOf, now);
  draft.update({ paidWins: { ...kept, [encounterId]: allowance.after(1) } });
  return true;
}

export const listEncounters = query(api.listEncounters, (guild) => ({
  encounters: guild.release.pack.encounters.flatMap((encounter) => {
    const { id, calendar, requires } = encounter;
    const endsAt = closingTime(calendar, guild.now);
    if (endsAt === undefined) return [];
    const paidWins = paidWinsOf(encounter);
    const paid = paidWins && winsLeft(guild, id, paidWins, guild.now);
    return {
      id,
      locked: !meets(guild, requires),
      cleared: guild.state.document.cleared.includes(id),
      endsAt: timeOrNull(endsAt),
      paidWinsLeft: paid?.left ?? null,
      resetsAt: timeOrNull(paid?.resetsAt()),
    };
  }),
}));
