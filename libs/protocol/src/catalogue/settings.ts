// The settings of a release that clients see. `docs/content-reference.md` describes each field.
import { z } from 'zod';
import { amounts, goods } from '../values.js';
import { custom, formula } from './values.js';

const each = <const Key extends string, Value extends z.ZodType>(value: Value, ...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;

const defence = z
  .object({
    ...each(z.int().optional(), 'garrison', 'durability'),
    ...each(z.string().optional(), 'garrisonEncounterId', 'guardEncounterId'),
  })
  .meta({ id: 'BuildingDefence' });

const world = z
  .object({
    ...each(z.int(), 'marchesPerGuild', 'loadPerVessel', 'garrisonRange', 'protectedAmount', 'deployBatch'),
    ...each(z.int(), 'towersPerGuild', 'postsPerAlliance', 'campsPerAlliance'),
    ...each(z.number(), 'secondsPerTile', 'recruitSeconds', 'occupySeconds', 'respawnSeconds', 'plunderShare'),
    ...each(z.number(), 'shieldSeconds', 'raidShieldSeconds', 'absentDays', 'newcomerAbsentDays', 'movePauseSeconds'),
    ...each(z.number(), 'campBuildSeconds', 'noticeSeconds', 'longestNoticeSeconds', 'siegeSeconds'),
    ...each(z.number(), 'siegeCooldownSeconds', 'formUpSeconds', 'garrisonPauseSeconds', 'guardPauseSeconds'),
    ...each(defence, 'city', 'pass', 'dock', 'camp', 'builtCamp', 'post', 'tower', 'home'),
    recoverySeconds: z.number(),
    moveCost: amounts,
    demolitionAttributeId: z.string().optional(),
    captureReward: goods,
    cityLevels: z.array(defence.extend({ captureReward: goods.optional() }).meta({ id: 'CityLevel' })),
    nodes: z.array(
      z
        .object({
          ...each(z.string(), 'id', 'currency'),
          amount: z.int(),
          perSecond: z.number(),
          guardEncounterId: z.string().optional(),
        })
        .meta({ id: 'NodeKind' }),
    ),
    monsters: z.array(z.object({ id: z.string(), encounterId: z.string(), loot: goods }).meta({ id: 'MonsterKind' })),
  })
  .meta({ id: 'WorldSettings' });

export const catalogueSettings = z
  .object({
    name: z.string().optional(),
    custom,
    ...each(z.int(), 'lineupSize', 'rosterSize', 'perkSlots', 'itemSlots', 'artifactSlots'),
    ...each(z.int(), 'savedLineups', 'customAiProfiles', 'openChoices'),
    ...each(z.number(), 'turnSeconds', 'roundSeconds', 'overtimeSeconds', 'drawSeconds', 'arenaWidth', 'arenaHeight'),
    rarities: z.array(z.string()).describe('From the lowest up.'),
    relicUpgrades: z.array(z.object({ copies: z.int(), cost: goods, perkId: z.string() }).meta({ id: 'RelicUpgrade' })),
    arena: z
      .object({
        cost: goods,
        rewards: goods,
        seasonRewards: z.array(z.object({ upToRank: z.int(), rewards: goods }).meta({ id: 'SeasonReward' })),
      })
      .meta({ id: 'ArenaSettings' }),
    alliances: z.object({ cost: goods, memberCap: z.int(), rejoinHours: z.number() }).meta({ id: 'AllianceSettings' }),
    fairPlay: z
      .object({
        enabled: z.boolean(),
        newGuildDays: z.number(),
        requires: formula.optional(),
        dailyCaps: amounts,
        ...each(z.int(), 'ratedAttacksPerPair', 'defenceRatingCap', 'newGuildRatingCap'),
      })
      .meta({ id: 'FairPlaySettings' }),
    world,
  })
  .meta({ id: 'CatalogueSettings' });
