import { Module } from '@nestjs/common';
import { type LineupSlot, z } from '#contract';
import { definePlugin, isNewGuild, pagedSection, Problem, secretRandom, type Team, withLookup } from '#server';
import { countAttack } from './brakes.js';
import { arenaContract } from './contract.js';
import { leaderboard, rankIn } from './leaderboard.js';
import { namedOpponent, nearestOpponents } from './matching.js';
import { corrected, defended, type Duel, publishDefence, rejoin, settleDuel, withdraw } from './ratings.js';
import { currentSeason, type Season, Seasons } from './seasons.js';
import { type Guild, ownedDefence, recordIn, state } from './state.js';

const CHORE_MS = 1000;

@Module({ providers: [Seasons] })
class ArenaModule {}

/** Perks, spells and AI are the defender's secret. */
function shown(guild: Pick<Guild, 'powersOf' | 'underLiveRelease'>, team: Team) {
  const fielded = guild.underLiveRelease(team);
  const powers = fielded ? guild.powersOf(fielded) : [null];
  const { guildmasterId, artifactIds = [], units } = fielded ?? team;
  return {
    guildmasterId,
    artifactIds: [...artifactIds],
    power: powers.reduce((sum, power) => (sum === null || power === null ? null : sum + power)),
    units: units.map(({ relicId, vesselId, itemIds = [], x, y }, place) => ({
      relicId,
      vesselId,
      itemIds: [...itemIds],
      power: powers[place] ?? null,
      x,
      y,
    })),
  };
}

function defendWith(guild: Guild, lineup: readonly LineupSlot[] | undefined, season: Season): Team {
  const defence = guild.team(lineup);
  guild.set({ defence });
  publishDefence(guild, recordIn(guild, season.number));
  return defence;
}

export const arena = definePlugin(arenaContract, {
  state,
  module: ArenaModule,
  operations: {
    async getArena(guild) {
      const { number, endsAt } = await currentSeason(guild);
      const { season, rating, wins, losses, draws } = recordIn(guild, number);
      const defence = ownedDefence(guild.state.defence, guild.holdings);
      const rank = wins + losses + draws > 0 ? await rankIn(guild, season) : null;
      return {
        season,
        endsAt: new Date(endsAt).toISOString(),
        rating,
        wins,
        losses,
        rank,
        defence: defence && shown(guild, defence),
      };
    },

    getLeaderboard: leaderboard,

    async listOpponents(guild) {
      const opponents = await nearestOpponents(guild, recordIn(guild, (await currentSeason(guild)).number));
      return {
        opponents: opponents.map(({ guildId, name, rating, defence }) => ({
          guildId,
          name,
          rating,
          defence: shown(guild, defence),
        })),
      };
    },

    setDefence: withLookup(currentSeason, (guild, { lineup }, season) =>
      shown(guild, defendWith(guild, lineup, season)),
    ),

    attack: withLookup(
      async (guild, { opponentId }) => {
        const season = await currentSeason(guild);
        const mine = recordIn(guild, season.number);
        const near = opponentId ? [await namedOpponent(guild, mine, opponentId)] : await nearestOpponents(guild, mine);
        return { season, opponent: near[Math.floor(secretRandom() * near.length)] };
      },
      (guild, { opponentId }, { season, opponent }) => {
        if (!opponent) {
          throw new Problem(
            'no_opponent',
            opponentId ? 'That guild has no defence within reach of this rating.' : 'No other guild has a defence yet.',
          );
        }
        if (!ownedDefence(guild.state.defence, guild.holdings)) defendWith(guild, undefined, season);
        const rules = guild.content.settings.arena;
        const data: Duel = {
          season,
          defenderRating: opponent.rating,
          stake: countAttack(guild, opponent.guildId) ? rules.ratingStake : 0,
          defenderSources: opponent.sources,
          isAttackerNew: isNewGuild(guild, guild.foundedAt),
          isDefenderNew: isNewGuild(guild, opponent.foundedAt),
        };
        return guild.startBattle({
          ...rules,
          kind: 'arena',
          team: opponent.defence,
          defenderId: opponent.guildId,
          data,
        });
      },
    ),
  },
  battles: { arena: settleDuel },
  messages: { defended, corrected },
  guards: {
    // Without a defence, nobody could attack the guild's rating.
    'goods.giveUp'({ state: { defence }, holdings }, after) {
      if (ownedDefence(defence, holdings) && !ownedDefence(defence, after.holdings)) {
        throw new Problem('in_use', 'The last unit of the arena defence needs this. Store another defence first.');
      }
    },
  },
  listeners: { 'guild.banned': withdraw, 'guild.unbanned': rejoin },
  chores: { seasons: { everyMs: CHORE_MS, run: currentSeason } },

  searchFields: ({ record }) => ({ rating: record?.rating ?? null }),
  exports: {
    standings: pagedSection(
      z.int32(),
      ({ database, id: guildId }, gt, take) =>
        database.standing.findMany({
          where: { guildId, season: { gt } },
          orderBy: { season: 'asc' },
          omit: { guildId: true },
          take,
        }),
      ({ season }) => season,
    ),
  },
  // Its places on closed boards stay, so that no other rank moves.
  erase(guild, { record }) {
    withdraw(guild);
    // An attack that is still being fought moves its defender's rating by this guild's.
    if (guild.pendingBattles > 0) guild.set({ record });
  },
  bots: () => import('./bots.js'),
});
