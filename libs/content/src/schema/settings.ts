import { z } from 'zod';
import { guildSettings } from './guild-settings.js';
import { explosion } from './surfaces.js';
import { MAX_TEAM_SIZE } from './teams.js';
import { custom, description, ref, seconds } from './values.js';
import { wordFilter } from './word-filter.js';
import { worldSettings } from './world.js';

export const settings = z.strictObject({
  name: z.string().optional().describe("The pack's name."),
  description,
  custom: custom.describe('Any data of your own, such as remote settings. Clients get it in the catalogue.'),
  defaultGuildmasterId: ref('guildmasters').optional().describe('Who leads a new guild; by default the first.'),
  lineupSize: z.int().min(1).max(MAX_TEAM_SIZE).default(4).describe('The most units that a guild sends to a battle.'),
  retired: z
    .array(z.string())
    .optional()
    .describe(
      "Assets that the pack no longer defines, though players may own them. Each is a currency's id, or a key such as `relic:ID`.",
    ),
  ...guildSettings,
  wordFilter: wordFilter
    .prefault({})
    .describe('What [the word filter](chat.md#the-word-filter) keeps out of names and chat.'),
  overtimeSeconds: seconds.default(90).describe('When overtime begins, in which damage rises.'),
  overtimeDamagePerSecond: z
    .number()
    .min(0)
    .max(100)
    .default(0.1)
    .describe('How fast damage rises in overtime: 0.1 is +10% a second.'),
  drawSeconds: seconds.positive().default(150).describe('When the battle ends as a draw.'),
  roundSeconds: seconds
    .min(0.2)
    .default(2)
    .describe('How many seconds a round of a tactics battle counts as. With 1, cooldowns and durations are in rounds.'),
  defaultGridId: ref('grids').optional().describe('Where two guilds fight in turns; by default a built-in grid.'),
  explosion: explosion.prefault({}).describe('What an exploding cell does.'),
  arenaWidth: z.number().min(18).max(1000).default(20).describe('The size of the arena across the centre line.'),
  arenaHeight: z.number().min(12).max(1000).default(14).describe('The size of the arena along the centre line.'),
  displacementEffectId: ref('effects')
    .optional()
    .describe('The effect that an enemy has while a `displace` action moves it.'),
  world: worldSettings.prefault({}).describe('The numbers of [the world map](world.md).'),
});

export type Settings = z.output<typeof settings>;
