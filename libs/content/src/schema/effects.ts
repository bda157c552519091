import { z } from 'zod';
import { components } from './actions.js';
import { trigger } from './triggers.js';
import { formulaId, identity, polarity, scalable } from './values.js';

export const effect = z.strictObject({
  ...identity,
  polarity: polarity.default('neutral').describe('Decides which attributes scale its duration, and what dispels it.'),
  tags: z.array(formulaId).default([]).describe('The bearer has these tags while the effect lasts.'),
  duration: scalable
    .default(-1)
    .describe(
      'Seconds; 0 is instant, and a plain -1 lasts for the whole battle. If a formula gives less than 0, nothing lands.',
    ),
  fixedDuration: z.boolean().default(false).describe('No attribute scales its duration.'),
  until: z
    .strictObject({
      trigger: trigger.describe('The trigger that is counted.'),
      count: z.int().min(1).default(1).describe('How many times it must happen.'),
    })
    .optional()
    .describe('Also ends the effect once a trigger has happened to its bearer a number of times.'),
  stacking: z
    .enum(['none', 'stack', 'refresh', 'stack_and_refresh', 'separate'])
    .default('refresh')
    .describe('What applying it again does: nothing, add stacks, renew the duration, both, or add a copy.'),
  maxStacks: z.int().min(1).max(1000).default(1000).describe('The maximum number of stacks.'),
  perSource: z.boolean().default(false).describe('Each unit that applies it keeps a separate copy.'),
  tier: z.int().min(0).default(1).describe('The dispel power needed to remove it.'),
  unremovable: z.boolean().default(false).describe('No dispel removes it. A passive is always unremovable.'),
  components: components.default([]).describe('What it does.'),
});

export type { Component } from '#mechanics';
export type Effect = z.output<typeof effect>;
