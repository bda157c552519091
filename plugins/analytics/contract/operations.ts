import { nothing, text, z } from '#contract';
import { date, day, experimentResults, flows, range, report, sales } from './views.js';

const read = { method: 'GET', role: 'viewer', cost: 20 } as const;
const measured = z.int().nullable();

export const operations = {
  players: {
    ...read,
    summary: 'Count new and active guilds by day',
    path: '/v1/admin/analytics/players',
    input: z.strictObject(range),
    output: report.extend({
      days: z.array(
        day.extend({
          new: z.int(),
          active: measured.describe('Null, as the next two are, where it reaches back before counting began.'),
          weekly: measured.describe('Active in the 7 days that end with this one.'),
          monthly: measured.describe('Active in the 30 days that end with this one.'),
        }),
      ),
    }),
  },
  retention: {
    ...read,
    summary: 'Show how many guilds came back, by the time of their founding',
    path: '/v1/admin/analytics/retention',
    input: z.strictObject({ ...range, by: z.enum(['day', 'week', 'month']).default('day') }),
    output: report.extend({
      cohorts: z.array(
        z.object({
          date: date.describe('Its first day.'),
          guilds: z.int(),
          returns: z.array(
            z.object({
              day: z.int().describe('Days after the founding.'),
              guilds: z.int().describe('Those for which that day is complete.'),
              returned: z.int(),
              unfinished: z
                .object({ guilds: z.int(), returned: z.int() })
                .describe('The same for those whose day is not over, or not rolled up.'),
            }),
          ),
        }),
      ),
    }),
  },
  funnels: {
    ...read,
    summary: 'Show how far the guilds that were founded in some days have come in each funnel',
    path: '/v1/admin/analytics/funnels',
    input: z.strictObject(range),
    output: report.extend({
      funnels: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          from: date.describe("The first day that counts. It is later than the range's if the funnel is newer."),
          founded: z.int(),
          steps: z.array(z.object({ id: z.string(), name: z.string(), guilds: z.int() })),
        }),
      ),
    }),
  },
  revenue: {
    ...read,
    summary: 'Show revenue and refunds by currency',
    path: '/v1/admin/analytics/revenue',
    input: z.strictObject({
      ...range,
      currency: z
        .string()
        .regex(/^[A-Z]{3}$/, 'must be a code such as EUR')
        .optional()
        .describe('That of `days` and `products`. By default the one with the most purchases.'),
      sandbox: z.boolean().default(false).describe('Show test purchases, in place of real ones.'),
    }),
    output: report.extend({
      currencies: z.array(sales.extend({ currency: z.string() })),
      currency: z.string().nullable(),
      days: z.array(
        day.extend({ ...sales.shape, payers: z.int().describe('Guilds that made a purchase, in any currency.') }),
      ),
      products: z.array(sales.extend({ productId: z.string(), name: z.string(), store: z.string() })),
    }),
  },
  economy: {
    ...read,
    summary: "Show an asset's sources and sinks",
    path: '/v1/admin/analytics/economy',
    input: z.strictObject({
      ...range,
      asset: text(1, 256).optional().describe('By default the currency that has moved most often.'),
    }),
    output: report.extend({
      assets: z.array(z.string()).describe('All that have ever entered or left the game, currencies first.'),
      asset: z.string().nullable(),
      days: z.array(day.extend(flows.shape)),
      months: z.array(z.string()).describe('As `2030-01`. Only the days of the range count.'),
      reasons: z.array(flows.extend({ reason: z.string(), months: z.array(flows) })),
    }),
    problems: ['not_found'],
  },
  experiments: {
    ...read,
    summary: 'Compare the arms of each experiment',
    path: '/v1/admin/analytics/experiments',
    input: nothing,
    output: report.extend({ experiments: z.array(experimentResults) }),
  },
} as const;
