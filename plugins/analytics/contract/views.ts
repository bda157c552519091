import { estimate, timestamp, z } from '#contract';

/** The days after a guild's founding on which its return is counted. */
export const RETENTION_DAYS = [1, 2, 3, 4, 5, 6, 7, 14, 30, 60, 90];
/** The same after it joins an experiment. */
export const EXPERIMENT_DAYS = [1, 7, 30];
/** ISO 4217's code for no currency. A store gives no price for a promo code. */
export const NO_CURRENCY = 'XXX';

export const date = z.iso.date();

export const range = {
  days: z.int().min(1).max(731).default(30).describe('How many days to show.'),
  to: date
    .refine((text) => text >= '2000', 'must not lie before the year 2000')
    .optional()
    .describe('The last of them, in UTC. By default today.'),
};

export const dayStatus = z.enum(['complete', 'open', 'pending', 'partial', 'unmeasured']).meta({
  id: 'DayStatus',
  description:
    '`open` is not over, and `pending` is not rolled up yet. Counting began during a `partial` day, and after an `unmeasured` one.',
});

export type DayStatus = z.output<typeof dayStatus>;

export const day = z.object({ date, status: dayStatus });

export const report = z.object({
  now: timestamp,
  rolledUpTo: timestamp.describe('What happened after this may be missing.'),
});

export const sales = z.object({
  purchases: z.int(),
  refunds: z.int(),
  grossMicros: z.number().describe("What players paid, in millionths of the currency, before the store's share."),
  refundedMicros: z.number().describe('Less the refunds that were reversed.'),
  netMicros: z.number(),
});

export const flows = z.object({ sources: z.number(), sinks: z.number().describe('As a positive amount.') });

const outcome = z
  .object({
    guilds: z.int().describe('How many guilds it is measured on.'),
    count: z.int().describe('How many of them came back, or paid.'),
    value: z.number().nullable().describe('A share, or micros for each guild. Null without guilds.'),
    interval: estimate.nullable().describe('Null while there is too little to go by.'),
    difference: estimate.nullable().describe("How far it lies above the first arm's."),
  })
  .meta({ id: 'ArmOutcome' });

export type Outcome = z.output<typeof outcome>;

export const experimentResults = z.object({
  id: z.string(),
  isInRelease: z.boolean(),
  arms: z.array(z.object({ id: z.string(), guilds: z.int().describe('How many have joined it.') })),
  retention: z.array(z.object({ day: z.int(), arms: z.array(outcome) })),
  conversion: z.array(outcome).describe('Here and in the other lists, one for each arm.'),
  revenue: z.array(z.object({ currency: z.string(), arms: z.array(outcome) })),
});
