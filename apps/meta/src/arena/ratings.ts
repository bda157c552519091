import { writer } from '#actors';
import { GUILD } from '#platform';
import type { Draft } from '../guild/draft.js';
import type { Seen } from '../guild/handlers.js';
import type { ArenaRecord } from '../guild/state.js';
import type { Season } from './seasons.js';

/** The message that tells a guild how its defence fared. */
export const DEFENDED = 'arena.defended';

/** The arena's part of a battle's terms. */
export interface Duel {
  readonly season: Season;
  readonly defenderRating: number;
  readonly stake: number;
}

export interface Defended {
  readonly battleId: string;
  readonly season: Season;
  readonly score: number;
  readonly change: number;
}

/**
 * Without a rating, the row is deleted. A closed board is left as it is. The lock keeps an open one from closing until
 * this commit has ended, however long that takes.
 */
const writeStanding = writer<{ season: number; rating?: number; wins?: number; losses?: number }>({
  columns: { season: 'int', rating: 'int', wins: 'int', losses: 'int' },
  key: ({ season }) => `${season}`,
  sql: (source) => {
    const allowed = `(SELECT NOT closed FROM seasons WHERE number = r.season FOR SHARE)`;
    return [
      `INSERT INTO standings (guild_id, season, rating, wins, losses)
       SELECT actor, season, rating, wins, losses FROM ${source} r WHERE rating IS NOT NULL AND ${allowed}
       ON CONFLICT (guild_id, season) DO UPDATE SET rating = excluded.rating, wins = excluded.wins, losses = excluded.losses`,
      `DELETE FROM standings s USING ${source} r
       WHERE r.rating IS NULL AND (s.guild_id, s.season) = (r.actor, r.season) AND ${allowed}`,
    ];
  },
});

/** Without a team, the row is deleted. */
const writeDefence = writer<{ season?: number; rating?: number; team?: string }>({
  columns: { season: 'int', rating: 'int', team: 'text' },
  key: () => '',
  sql: (source) => [
    `INSERT INTO defences (guild_id, season, rating, team) SELECT * FROM ${source} WHERE team IS NOT NULL
     ON CONFLICT (guild_id) DO UPDATE SET season = excluded.season, rating = excluded.rating, team = excluded.team`,
    `DELETE FROM defences WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source} WHERE team IS NULL))`,
  ],
});

/** Each season begins afresh. */
export function recordIn({ state, release }: Seen, season: number): ArenaRecord {
  const { arena } = state.document;
  if (arena?.season === season) return arena;
  return { season, rating: release.pack.settings.arena.startingRating, wins: 0, losses: 0, draws: 0 };
}

/** Lets others find the guild's defence at its present rating. */
export function publishDefence(draft: Draft, { season, rating }: ArenaRecord): void {
  const { defence } = draft.document;
  if (defence) draft.writes.push(writeDefence({ season, rating, team: JSON.stringify(defence) }));
}

/** Takes the guild out of matchmaking and off the board. Its document keeps the record and the defence. */
export function withdrawFromArena({ document: { arena }, writes }: Draft): void {
  writes.push(writeDefence({}));
  if (arena) writes.push(writeStanding({ season: arena.season }));
}

export function rejoinArena(draft: Draft): void {
  const { arena } = draft.document;
  if (arena) draft.writes.push(writeStanding(arena));
  publishDefence(draft, recordIn(draft, arena?.season ?? 0));
}

/** A result that arrives after its season has ended counts for nothing. */
const counts = ({ now, document }: Draft, season: Season) =>
  now < season.endsAt && (document.arena?.season ?? 0) <= season.number && !document.ban;

/** `score` is 1 for a win, a half for a draw and 0 for a loss. */
export function recordResult(draft: Draft, season: Season, score: number, change: number): void {
  if (!counts(draft, season) || draft.document.defence === null) return;
  const before = recordIn(draft, season.number);
  const tally = score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws';
  const arena = { ...before, rating: before.rating + change, [tally]: before[tally] + 1 };
  draft.update({ arena });
  draft.writes.push(writeStanding(arena));
  publishDefence(draft, arena);
}

/** Gives the attacker's change of rating, which is the defender's with the other sign. */
export function settleDuel(
  draft: Draft,
  {
    id: battleId,
    defenderId,
    terms: { duel },
  }: { id: string; defenderId: string | null; terms: { duel?: Duel | undefined } },
  winner: string,
): number | null {
  if (!duel || !defenderId) return null;
  const { season, defenderRating, stake } = duel;
  if (!counts(draft, season)) return 0;
  const score = winner === 'a' ? 1 : winner === 'b' ? 0 : 0.5;
  // From the attacker's rating as it is now, so that attacks started together gain no more than one after another.
  const expected = 1 / (1 + 10 ** ((defenderRating - recordIn(draft, season.number).rating) / 400));
  const change = Math.round(stake * (score - expected)) || 0;
  recordResult(draft, season, score, change);
  const defended: Defended = { battleId, season, score: 1 - score, change: 0 - change };
  draft.tell({ kind: GUILD, id: defenderId }, DEFENDED, defended);
  return change;
}
