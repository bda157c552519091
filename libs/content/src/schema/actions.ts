import { z } from 'zod';
import { expandDamageShorthand } from './damage-shorthand.js';
import { selector } from './targeting.js';
import { magic, polarity, ref, refs, scalable, seconds } from './values.js';

const common = {
  to: z
    .union([z.enum(['target', 'self', 'impact', 'other']), selector])
    .default('target')
    .describe("Whom it acts on: impact is everyone in the zone, other is a trigger's other participant."),
  when: scalable.optional().describe('Acts only on a unit for which this formula holds.'),
};

const define = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, about: string, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...common, ...shape }).describe(about);

export const poolChange = {
  pool: ref('pools').describe('`health`, `resource`, `action_points`, `move_points` or a pool of the pack.'),
  operation: z.enum(['add', 'multiply', 'set']).default('add').describe('How the value applies.'),
  value: scalable.describe('The operand.'),
  reducedBy: ref('attributes').optional().describe("The unit's attribute that resists the change; 1 is fully."),
};

const action = z.discriminatedUnion('type', [
  define('damage', 'Deals damage through a pipeline.', {
    amount: scalable.describe('The raw amount.'),
    damageType: ref('channels').optional().describe('Its channel; by default that of attack_damage.'),
    pipeline: ref('pipelines').optional().describe('By default spell.'),
    raw: z.boolean().default(false).describe('Skips the pipeline. Immunity and shields still apply.'),
    sourceType: z.enum(['skill', 'basic']).default('skill').describe('What stages read as source_type.'),
  }),
  define('heal', 'Restores health.', { amount: scalable.describe('Before healing_dealt and healing_taken.') }),
  define('apply_effect', 'Puts an effect on a unit.', {
    effectId: ref('effects').describe('The effect.'),
    stacks: z.int().min(1).max(1000).default(1).describe('How many stacks it adds.'),
    duration: scalable.optional().describe("Seconds, in place of the effect's own duration."),
  }),
  define('dispel', 'Removes effects: the highest tier first, then the longest remaining.', {
    polarity: polarity.optional().describe('Only effects of this polarity.'),
    tags: refs('tags').describe('Only effects with one of these tags.'),
    power: z.int().min(0).default(1).describe('The highest tier that it removes.'),
    maxCount: z.int().min(0).default(0).describe('The most effects that it removes; 0 is all.'),
  }),
  define('change_pool', 'Changes a pool directly, past pipelines and shields.', poolChange),
  define('displace', "Throws a unit. An enemy also gets the pack's displacement effect, unless immune to it.", {
    direction: z.enum(['away', 'toward']).describe('Knockback or pull, relative to self.'),
    distance: scalable.describe('How far. A pull stops when the bodies touch.'),
    seconds: seconds.default(0.4).describe('How long the flight takes.'),
  }),
  define('teleport', 'Moves self at once, relative to the unit acted on.', {
    place: z.enum(['behind', 'before']).default('behind').describe('On the far side of that unit, or the near side.'),
    gap: scalable.default(0).describe('The distance left between the bodies.'),
  }),
  define('element', 'Puts an element on the spot, on the cell under a unit, or on every cell of the zone.', {
    elementId: ref('elements').describe('The element.'),
    magic: magic.describe('Its enchantment.'),
  }),
  define('spawn', "Puts an object of self's side on the spot, or on the nearest free cell.", {
    relicId: ref('relics').describe('A relic with "object".'),
  }),
]);

export const actions = z.array(z.preprocess(expandDamageShorthand, action));

export type Action = z.output<typeof action>;
