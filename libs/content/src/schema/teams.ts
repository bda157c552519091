import { z } from 'zod';
import { calendar } from './calendar.js';
import { condition } from './conditions.js';
import { amounts, duplicateRewards, price, reward } from './goods.js';
import { grants } from './modifiers.js';
import { aiSettings } from './targeting.js';
import { byAttribute, identity, ref, refs, scalable, seconds } from './values.js';

export const MAX_TEAM_SIZE = 200;
const MAX_GRANTS = 32;
const MAX_COMMANDS = 1000;
const MAX_WAVES = 20;

const position = {
  x: z.number().min(1).max(8).optional().describe('The distance behind the centre line.'),
  y: z.number().min(-5).max(5).optional().describe('The offset along the centre line.'),
};

const unit = z.strictObject({
  relicId: ref('relics').describe('The relic that it carries.'),
  vesselId: ref('vessels').optional().describe('The vessel, which brings its own perks.'),
  perkIds: z.array(ref('perks')).max(MAX_GRANTS).optional().describe("Perks beside the vessel's own."),
  itemIds: z.array(ref('items')).max(MAX_GRANTS).optional().describe('The items that it wears.'),
  modifiers: grants.modifiers.unwrap().optional().describe('Changes to its attributes, as a perk would make them.'),
  aiProfileId: ref('aiProfiles').optional().describe("A profile in place of the relic's."),
  ai: aiSettings.optional().describe('An inline AI profile, which overrides any other.'),
  startingHealth: z.number().positive().max(1).optional().describe('The share of max health that it begins with.'),
  ...position,
  cell: z
    .strictObject({ x: z.int().min(0).describe('Its column.'), y: z.int().min(0).describe('Its row.') })
    .optional()
    .describe('In tactics, where it starts. By default it is the start cell that best matches `x` and `y`.'),
});

const units = z.array(unit).min(1).max(MAX_TEAM_SIZE);

const wave = z.strictObject({
  units: units.describe('The units that arrive.'),
  time: seconds.optional().describe('It arrives this many seconds into the battle at the latest.'),
  when: scalable.optional().describe("It arrives once this formula holds. Self is the team's first unit."),
});

const team = z.strictObject({
  guildmasterId: ref('guildmasters').optional().describe('Who leads it.'),
  artifactIds: z.array(ref('artifacts')).max(MAX_GRANTS).optional().describe('Artifacts, which help every unit.'),
  spellIds: z
    .array(ref('abilities'))
    .optional()
    .describe("Those of the guildmaster's spells that it brings; by default all."),
  spellRecharge: z
    .record(z.string(), z.int().min(0))
    .optional()
    .describe('For each spell with `rechargeBattles`, the number of battles for which it is still unavailable.'),
  manualSpells: z.boolean().optional().describe('In real time, only commands cast its spells, never `castWhen`.'),
  units: units.describe('The units.'),
  waves: z
    .array(wave)
    .max(MAX_WAVES)
    .optional()
    .describe('Reinforcements. Each wave arrives by its `time` or `when`, or as soon as the team has no unit left.'),
});

const command = z.strictObject({
  tick: z.int().min(1).describe('When to cast.'),
  team: z.enum(['a', 'b']).describe('Whose guildmaster casts.'),
  abilityId: ref('abilities').describe('The spell.'),
  target: z.int().min(0).optional().describe("A unit's number in the event log; by default the spell chooses."),
});

export const battle = z.strictObject({
  teams: z.tuple([team, team]).describe('Teams a and b. Each places its units from its own side of the arena.'),
  clock: z.enum(['realtime', 'tactics']).optional().describe('By default tactics if there is a `gridId`.'),
  gridId: ref('grids').optional().describe("The grid of a tactics battle; by default the pack's."),
  commands: z.array(command).max(MAX_COMMANDS).optional().describe('Guildmaster spells to cast at given ticks.'),
});

export const guildmaster = z.strictObject({
  ...identity,
  ...grants,
  attributes: byAttribute(z.number()).default({}).describe("The guildmaster's own values, which its spells read."),
  spells: z
    .array(
      z.strictObject({
        abilityId: ref('abilities').describe('The spell. Its cooldown recharges it within a battle.'),
        castWhen: scalable.optional().describe('Casts itself when this holds. Without it, only a command casts it.'),
        rechargeBattles: z
          .int()
          .min(0)
          .default(0)
          .describe('For how many battles it is unavailable after one that used it.'),
      }),
    )
    .default([])
    .describe('The spells that it knows.'),
  spellSlots: z.int().min(0).optional().describe('How many spells a guild brings to a battle; by default all.'),
  cost: price.optional().describe('The price of hiring it. Without one, it is not for hire.'),
  duplicateRewards,
  startingSet: z
    .strictObject({
      wallet: amounts.default({}).describe('The amount of each currency.'),
      vessels: z
        .array(
          z.strictObject({
            vesselId: ref('vessels').describe('The vessel.'),
            relicId: ref('relics').optional().describe('A relic that it already carries.'),
            ...position,
          }),
        )
        .default([])
        .describe('The roster. Those with a position are the lineup.'),
      relicIds: refs('relics').describe('Spare relics.'),
      itemIds: refs('items').describe('The items in its inventory.'),
      artifactIds: refs('artifacts').describe('The artifacts in its inventory.'),
    })
    .prefault({})
    .describe('What a new guild begins with.'),
});

export const encounter = z.strictObject({
  ...identity,
  team: team.describe('The opponents.'),
  gridId: ref('grids').optional().describe('Makes it a tactics encounter, fought in turns on this grid.'),
  cost: price.default({}).describe('Paid to fight it.'),
  ...reward.shape,
  firstClear: reward.optional().describe("Paid for a guild's first win, on top of the rest."),
  paidWins: z
    .strictObject({
      count: z.int().min(1).describe('How many wins are rewarded.'),
      resets: calendar
        .optional()
        .describe("The count renews with each period; by default those of the encounter's `calendar`."),
    })
    .optional()
    .describe(
      'Limits how many wins are rewarded. Past the limit, a free encounter pays nothing, and one with a cost is refused.',
    ),
  calendar: calendar.optional().describe('When it can be fought.'),
  requires: condition.optional().describe('What a guild needs to fight it.'),
});

export type UnitSpec = z.output<typeof unit>;
export type TeamSpec = z.output<typeof team>;
export type BattleCommand = z.output<typeof command>;
export type BattleSpec = z.output<typeof battle>;
export type Guildmaster = z.output<typeof guildmaster>;
export type Encounter = z.output<typeof encounter>;
