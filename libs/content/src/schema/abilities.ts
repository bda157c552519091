import { z } from 'zod';
import { actions } from './actions.js';
import { costs } from './pools.js';
import { targetSelector, zone } from './targeting.js';
import { trigger } from './triggers.js';
import { identity, length, orFormula, scalable, seconds } from './values.js';

export const ability = z
  .strictObject({
    ...identity,
    activation: z
      .enum(['self', 'target', 'ground', 'triggered'])
      .default('target')
      .describe(
        'What it is aimed at: its owner (`self`), a unit (`target`) or a spot (`ground`). With `triggered`, an event sets it off.',
      ),
    trigger: trigger.optional().describe('What sets off a triggered ability. The other participant is its target.'),
    target: targetSelector.optional().describe("Chooses the target. By default it is the owner's current one."),
    range: length
      .optional()
      .describe('How far it reaches. By default it reaches as far as an attack, or any distance if it is triggered.'),
    kind: z
      .enum(['attack', 'reload'])
      .optional()
      .describe(
        'Makes it count as an attack or a reload for triggers. An attack runs as with `inStages`, and can miss or be evaded.',
      ),
    hitChance: scalable
      .optional()
      .describe('The chance that an attack hits, from 0 to 1. On a miss, only its actions on self run.'),
    inStages: z
      .boolean()
      .default(false)
      .describe('Its actions on self apply first, and the rest only if its owner can then still cast.'),
    costs: costs
      .default({})
      .describe(
        'The amount of each pool that is paid when the cast begins. A formula can read `self`. In tactics, an aimed ability costs 1 of `action_points` by default.',
      ),
    cooldown: orFormula(seconds).default(0).describe('Seconds from one use to the next, worked out at each use.'),
    warmup: seconds.default(0).describe('Seconds from the start of the battle to the first use.'),
    usesPerBattle: z.int().min(1).optional().describe('The most uses in one battle.'),
    charges: z
      .strictObject({
        count: z.int().min(1).max(100).describe('The number of charges.'),
        recharge: orFormula(seconds).describe('Seconds for a spent charge to return; each runs its own timer.'),
      })
      .optional()
      .describe('Uses that can be saved up.'),
    castTime: seconds.default(0).describe('Seconds during which the owner stands still and can be interrupted.'),
    whileControlled: z.boolean().default(false).describe('Usable even under an effect that prevents casting.'),
    useCondition: scalable.optional().describe('Usable only while this formula holds.'),
    targetCondition: scalable.optional().describe('Usable only on a target for which this formula holds.'),
    projectile: z.boolean().default(false).describe("Flies to its target at the owner's projectile_speed."),
    zone: zone.optional().describe('The area that its actions with `to: impact` reach.'),
    actions: actions.min(1).describe('What it does. In these actions, `self` is its owner.'),
  })
  .refine((entry) => (entry.activation === 'triggered') === (entry.trigger !== undefined), {
    message: '"trigger" and "activation: triggered" go together',
    path: ['trigger'],
  })
  .refine((entry) => entry.activation !== 'triggered' || entry.castTime === 0, {
    message: 'A triggered ability has no cast time.',
    path: ['castTime'],
  })
  .refine((entry) => entry.hitChance === undefined || entry.kind === 'attack', {
    message: 'Only an ability with "kind: attack" can miss.',
    path: ['hitChance'],
  });

export type Ability = z.output<typeof ability>;
