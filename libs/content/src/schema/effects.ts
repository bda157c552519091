import { z } from 'zod';
import { actions, poolChange } from './actions.js';
import { scalableModifiers } from './modifiers.js';
import { zone } from './targeting.js';
import { trigger } from './triggers.js';
import { formulaId, identity, polarity, ref, refs, scalable, seconds } from './values.js';

const define = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, about: string, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(about);

const interval = seconds.positive().default(1).describe('Seconds between firings; the first comes after one.');
const perSecond = scalable.describe('The rate for each stack, fixed when the effect is applied.');
const script = {
  actions: actions.describe('What happens. Self is who applied the effect, and target is who bears it.'),
  zone: zone.optional().describe('The zone that actions on impact reach.'),
};

const component = z.discriminatedUnion('type', [
  define('modify', 'Changes attributes, once for each stack.', {
    modifiers: scalableModifiers,
    reducedBy: ref('attributes').optional().describe("The bearer's attribute that resists all but `set`; 1 is fully."),
  }),
  define('loan', 'Changes a pool when the effect first lands, and takes that change back when it ends.', poolChange),
  define('damage_over_time', 'Deals damage at a steady rate.', {
    perSecond,
    interval,
    damageType: ref('channels').optional().describe('Its channel; by default that of attack_damage.'),
    pipeline: ref('pipelines').optional().describe('By default dot.'),
  }),
  define('heal_over_time', 'Heals at a steady rate.', { perSecond, interval }),
  define('control', 'Takes away what the bearer can do.', {
    prevents: z
      .array(z.enum(['move', 'attack', 'cast']))
      .min(1)
      .default(['move', 'attack', 'cast'])
      .describe('All three make a stun.'),
  }),
  define('taunt', 'Forces the bearer to attack whoever applied the effect.', {}),
  define('charm', 'The bearer fights for whoever applied the effect, for as long as that unit lives.', {}),
  define('stance', 'Ends the effect when its bearer walks, attacks or begins an ability that is not triggered.', {}),
  define('stealth', 'Enemies cannot choose the bearer as a target while it has a visible ally.', {}),
  define('shield', 'Absorbs damage, and ends the effect when used up.', {
    amount: scalable.describe('How much each stack absorbs.'),
    share: scalable.default(1).describe('The share of each hit that it takes.'),
  }),
  define('immunity', 'Refuses new effects, or damage.', {
    polarity: polarity.optional().describe('Refuses effects of this polarity.'),
    tags: refs('tags').describe('Refuses effects with one of these tags; with a polarity, both must match.'),
    damage: z.boolean().default(false).describe('Refuses all damage.'),
  }),
  define('evade', 'Makes an attack miss the bearer, at the price of one stack.', {}),
  define('lifesteal', 'Heals the bearer when it deals damage.', {
    share: scalable.describe('The share of the damage that returns, for each stack.'),
  }),
  define('thorns', 'Reflects damage at whoever hits the bearer with an attack.', {
    share: scalable.default(0).describe('The share of the damage that is reflected, for each stack.'),
    flat: scalable.default(0).describe('Damage added to that, for each stack.'),
    damageType: ref('channels').optional().describe('Its channel; by default that of attack_damage.'),
  }),
  define('empower', "Strengthens the bearer's next attack, at the price of one stack.", {
    multiplier: scalable.default(1).describe("Multiplies the attack's damage or healing."),
    onHit: actions.default([]).describe('Run when it lands. Self is the attacker, and target is whom it hit.'),
  }),
  define('copy', 'Gives the bearer the relic of the target of the ability that applied the effect.', {}),
  define('periodic', 'Runs actions at an interval.', { interval, ...script }),
  define('reactive', 'Runs actions when something happens to the bearer.', {
    on: trigger.describe('What sets it off.'),
    when: scalable.optional().describe('Runs only if this formula holds.'),
    ...script,
  }),
  define('on_apply', 'Runs actions when the effect lands.', script),
  define('on_expire', 'Runs actions when the effect runs out, but not when it is dispelled.', script),
]);

export const effect = z.strictObject({
  ...identity,
  polarity: polarity.default('neutral').describe('Decides which attributes scale its duration, and what dispels it.'),
  tags: z.array(formulaId).default([]).describe('The bearer has these tags while the effect lasts.'),
  duration: scalable.default(-1).describe('Seconds; 0 is instant, and -1 lasts for the whole battle.'),
  fixedDuration: z.boolean().default(false).describe('No attribute scales its duration.'),
  until: z
    .strictObject({
      trigger: trigger.describe('What is counted.'),
      count: z.int().min(1).default(1).describe('How many times.'),
    })
    .optional()
    .describe('Also ends once something has happened to the bearer so many times.'),
  stacking: z
    .enum(['none', 'stack', 'refresh', 'stack_and_refresh', 'separate'])
    .default('refresh')
    .describe('What applying it again does: nothing, add stacks, renew the duration, both, or add a copy.'),
  maxStacks: z.int().min(1).max(1000).default(1000).describe('The most stacks.'),
  perSource: z.boolean().default(false).describe('Each unit that applies it keeps a separate copy.'),
  tier: z.int().min(0).default(1).describe('The dispel power needed to remove it.'),
  unremovable: z.boolean().default(false).describe('No dispel removes it. Passives are always so.'),
  components: z.array(component).default([]).describe('What it does.'),
});

export type Component = z.output<typeof component>;
export type Effect = z.output<typeof effect>;
