import { z } from 'zod';
import { actions, pool } from './actions.js';
import { selector, zone } from './targeting.js';
import { trigger } from './triggers.js';
import { identity, length, scalable, seconds } from './values.js';

export const ability = z
  .strictObject({
    ...identity,
    activation: z
      .enum(['self', 'target', 'ground', 'triggered'])
      .default('target')
      .describe('What it is aimed at: its owner, a unit, or the spot where a unit stands. Or an event sets it off.'),
    trigger: trigger.optional().describe('What sets off a triggered ability. The other participant is its target.'),
    target: selector.optional().describe("Chooses the target. By default it is the owner's current one."),
    range: length.optional().describe('How far it reaches. By default as far as an attack; triggered, any distance.'),
    costs: z.partialRecord(pool, z.number().min(0)).default({}).describe('Paid when the cast begins.'),
    cooldown: seconds.default(0).describe('Seconds from one use to the next.'),
    warmup: seconds.default(0).describe('Seconds from the start of the battle to the first use.'),
    usesPerBattle: z.int().min(1).optional().describe('The most uses in one battle.'),
    charges: z
      .strictObject({
        count: z.int().min(1).max(100).describe('How many.'),
        recharge: seconds.describe('Seconds for a spent charge to return; each runs its own timer.'),
      })
      .optional()
      .describe('Uses that can be saved up.'),
    castTime: seconds.default(0).describe('Seconds during which the owner stands still and can be interrupted.'),
    whileControlled: z.boolean().default(false).describe('Usable even under an effect that prevents casting.'),
    useCondition: scalable.optional().describe('Usable only while this formula holds.'),
    targetCondition: scalable.optional().describe('Usable only on a target for which this formula holds.'),
    projectile: z.boolean().default(false).describe("Flies to its target at the owner's projectile_speed."),
    zone: zone.optional().describe('The zone that actions on impact reach.'),
    actions: actions.min(1).describe('What it does. Self is its owner.'),
  })
  .refine((entry) => (entry.activation === 'triggered') === (entry.trigger !== undefined), {
    message: '"trigger" and "activation: triggered" go together',
    path: ['trigger'],
  })
  .refine((entry) => entry.activation !== 'triggered' || entry.castTime === 0, {
    message: 'A triggered ability has no cast time.',
    path: ['castTime'],
  });

export type Ability = z.output<typeof ability>;
