import type { TeamSpec } from '#content';
import { api, type LineupSlot, Problem } from '#protocol';
import type { Database } from '#store';
import type { Launch } from '../battles/launcher.js';
import { secretRandom } from '../economy/draws.js';
import type { Draft } from '../guild/draft.js';
import { type Handler, informed, internal, read } from '../guild/handlers.js';
import { teamOf } from '../roster/lineup.js';
import { defenceOf } from './defence.js';
import { leaderboard } from './leaderboard.js';
import { namedOpponent, nearestOpponents } from './matching.js';
import { ranksOf } from './ranks.js';
import { DEFENDED, type Defended, publishDefence, recordIn, recordResult } from './ratings.js';
import type { Season, Seasons } from './seasons.js';

/** Perks, items, spells and AI are the defender's secret. */
const shown = ({ guildmasterId, units }: TeamSpec) => ({
  guildmasterId,
  units: units.map(({ relicId, vesselId, x, y }) => ({ relicId, vesselId, x, y })),
});

function defendWith(draft: Draft, lineup: readonly LineupSlot[], season: Season): TeamSpec {
  const defence = teamOf(draft, lineup);
  draft.update({ defence });
  publishDefence(draft, recordIn(draft, season.number));
  return defence;
}

export const arena = (database: Database, seasons: Seasons, launch: Launch): Handler[] => [
  read(api.getArena, async (seen) => {
    const { number, endsAt } = await seasons.current();
    const { season, rating, wins, losses, draws } = recordIn(seen, number);
    const defence = defenceOf(seen.state.document);
    const [rank = null] = wins + losses + draws > 0 ? await ranksOf(database, season, [rating]) : [];
    return {
      season,
      endsAt: new Date(endsAt).toISOString(),
      rating,
      wins,
      losses,
      rank,
      defence: defence && shown(defence),
    };
  }),

  read(api.getLeaderboard, async ({ id }, input) =>
    leaderboard(database, id, input.season ?? (await seasons.current()).number, input),
  ),

  read(api.listOpponents, async (seen) => {
    const opponents = await nearestOpponents(database, seen, recordIn(seen, (await seasons.current()).number));
    return { opponents: opponents.map((opponent) => ({ ...opponent, defence: shown(opponent.defence) })) };
  }),

  informed(
    api.setDefence,
    () => seasons.current(),
    (draft, { lineup }, season) => shown(defendWith(draft, lineup ?? draft.document.lineup, season)),
  ),

  informed(
    api.attack,
    async (seen, { opponentId }) => {
      const season = await seasons.current();
      const mine = recordIn(seen, season.number);
      const near = opponentId
        ? [await namedOpponent(database, seen, mine, opponentId)]
        : await nearestOpponents(database, seen, mine);
      return { season, opponent: near[Math.floor(secretRandom() * near.length)] };
    },
    (draft, { opponentId }, { season, opponent }) => {
      if (!opponent) {
        throw new Problem(
          'no_opponent',
          opponentId ? 'That guild has no defence within reach of this rating.' : 'No other guild has a defence yet.',
        );
      }
      if (!defenceOf(draft.document)) defendWith(draft, draft.document.lineup, season);
      const rules = draft.release.pack.settings.arena;
      const duel = { season, defenderRating: opponent.rating, stake: rules.ratingStake };
      return launch(draft, { ...rules, team: opponent.defence, defenderId: opponent.guildId, duel });
    },
  ),

  internal(DEFENDED, (draft, { battleId, season, score, change }: Defended) => {
    recordResult(draft, season, score, change);
    const attackerId = draft.context.from?.id ?? '';
    draft.pushes.push({ event: 'arena.defended', data: { battleId, attackerId, ratingChange: change } });
  }),
];
