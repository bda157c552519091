import { z } from 'zod';
import { price, reward } from './goods.js';
import { rarities } from './rarities.js';
import { fairPlay } from './fair-play.js';
import { ref } from './values.js';

const most = (fallback: number, limit: number) => z.int().min(0).max(limit).default(fallback);

const relicUpgrade = z.strictObject({
  copies: z.int().min(0).describe('How many spare copies of the relic the upgrade uses up.'),
  cost: price.default({}).describe('Its price.'),
  perkId: ref('perks').describe(
    "The perk that the relic's bearers have at this level. It replaces that of the level before.",
  ),
});

const arena = z.strictObject({
  cost: price.default({}).describe('Paid for each attack.'),
  ...reward.shape,
  startingRating: most(1000, 100_000).describe('The rating with which each season begins.'),
  ratingStake: most(32, 1000).describe("The most that one battle moves a rating: Elo's K."),
  ratingWindow: most(400, 100_000).describe('A guild may pick any opponent within this distance of its rating.'),
  seasonSeconds: z
    .int()
    .min(1)
    .max(1e9)
    .default(14 * 86_400)
    .describe('The length of each new season.'),
  seasonRewards: z
    .array(
      z.strictObject({
        upToRank: z.int32().min(1).describe('The lowest rank that gets this tier: 10 is the top ten.'),
        ...reward.shape,
      }),
    )
    .default([])
    .describe('A guild that fought is mailed the best tier that its rank reaches.'),
});

const alliances = z.strictObject({
  cost: price.default({}).describe('The price of founding an alliance.'),
  memberCap: z.int().min(1).max(1000).default(50).describe('The maximum number of guilds in an alliance.'),
  rejoinHours: z
    .number()
    .min(0)
    .max(8760)
    .default(24)
    .describe('For how long a guild that was kicked must apply to rejoin, even if the alliance is open.'),
});

const nameList = (fallback: string[]) => z.array(z.string().trim().min(1).max(64)).default(fallback);

const names = z.strictObject({
  reserved: nameList(['System', 'Support', 'Staff', 'Official', 'Server', 'Developer', 'Game Master', 'Mod']).describe(
    'No guild, alliance or world may take a name that looks like one of these.',
  ),
  reservedWords: nameList(['Admin', 'Administrator', 'Moderator', 'GM']).describe(
    'No name may contain a word that looks like one of these.',
  ),
  renameCost: price.default({}).describe('The price of renaming a guild. Its first name is free.'),
  renamePauseHours: z.number().min(0).max(100_000).default(24).describe('How long a guild must keep a new name.'),
});

/** The fields of `pack.yaml` that concern guilds and not battles. */
export const guildSettings = {
  rosterSize: most(24, 500).describe('The most vessels that a guild can recruit up to.'),
  perkSlots: most(2, 16).describe('The most perks that a vessel can be taught.'),
  itemSlots: most(2, 32).describe('The most items that a vessel wears.'),
  artifactSlots: most(2, 32).describe('The most artifacts that a team carries.'),
  savedLineups: most(10, 50).describe('The most lineups that a guild saves.'),
  customAiProfiles: most(10, 50).describe('The most AI profiles that a guild writes.'),
  openChoices: most(20, 200).describe('The most pick-one-of-three rewards that may wait for a guild.'),
  turnSeconds: z
    .number()
    .min(1)
    .max(604_800)
    .default(60)
    .describe('How long a player has for a turn of a live battle.'),
  rarities,
  relicUpgrades: z
    .array(relicUpgrade)
    .default([])
    .describe('The upgrades of a relic, in order. The first leads from level 1 to 2.'),
  arena: arena.prefault({}).describe("Battles against other guilds' defences. Its rewards are for a win."),
  names: names.prefault({}).describe('The names that players choose.'),
  fairPlay: fairPlay.prefault({}).describe('[Limits](fair-play.md) on what throwaway accounts can do.'),
  alliances: alliances.prefault({}).describe('Alliances of guilds.'),
};
