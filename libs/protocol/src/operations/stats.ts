import { z } from 'zod';
import { modifier, tooltip } from '../catalogue/index.js';
import { operation } from '../operation.js';
import { contentId, locale } from '../values.js';
import { lineup } from '../views.js';

const numbers = z.record(z.string(), z.number());
const ids = (most: number) => z.array(contentId).max(most).optional();
const power = z.int().nullable();

const unitStats = z
  .object({
    vesselId: z.string(),
    relicId: z.string(),
    inLineup: z.boolean().describe('If not, it is shown as if it fought alone.'),
    power,
    attributes: numbers.describe('All of them, as a battle begins.'),
    modifiers: z
      .array(
        modifier
          .extend({
            attributeId: z.string(),
            source: z.string().describe('A kind and an id, as in `perk:sturdy` or `trait:vanguard`; or `ranks`.'),
          })
          .meta({ id: 'UnitModifier' }),
      )
      .describe("What makes them differ from the relic's."),
    abilities: z.array(
      tooltip.extend({ cooldown: z.number().describe('In seconds.'), costs: numbers }).meta({ id: 'UnitAbility' }),
    ),
    passives: z.array(tooltip),
  })
  .meta({ id: 'UnitStats' });

const rosterStats = z
  .object({
    power: power.describe('The sum over the lineup. Every power is null in a game without the plugin `profiles`.'),
    traits: z.array(z.object({ id: z.string(), count: z.int() })).describe('Those that the lineup reaches.'),
    units: z
      .array(unitStats)
      .describe('The lineup first. A vessel that cannot fight, for want of a relic, is left out.'),
  })
  .meta({ id: 'RosterStats' });

export const getStats = operation({
  name: 'roster.stats',
  summary: 'Work out the stats, power and tooltips of every unit',
  method: 'GET',
  path: '/v1/roster/stats',
  cost: 12,
  costPerKiB: 1,
  input: z.strictObject({ locale }),
  output: rosterStats,
});

export const previewStats = operation({
  name: 'roster.preview',
  summary: 'Work out the stats that a change would give',
  description:
    'It changes nothing, and the guild need not own or afford what it names. It gives the lineup and the vessels in `vessels`.',
  method: 'POST',
  path: '/v1/roster/stats',
  cost: 8,
  costPerKiB: 1,
  input: z.strictObject({
    locale,
    lineup: lineup.optional(),
    guildmasterId: contentId.optional(),
    artifactIds: ids(32),
    relicLevels: z.record(contentId, z.int().min(1)).optional(),
    vessels: z
      .array(
        z.strictObject({
          vesselId: contentId,
          relicId: contentId.optional(),
          itemIds: ids(32),
          perkIds: ids(16).describe('In place of those that it was taught.'),
          ranks: z.record(contentId, z.int().min(0)).optional().describe('By growth path, such as `level`.'),
        }),
      )
      .max(32)
      .optional()
      .describe('What is left out stays as it is.'),
  }),
  output: rosterStats,
  problems: ['not_found', 'not_offered', 'lineup_not_ready', 'no_room', 'retired'],
});
