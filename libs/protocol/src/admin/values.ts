// What the operators' operations share.
import { z } from 'zod';
import { pageSize, text, timestamp, visibleText } from '../values.js';

/** From the least role to the highest. Each may do all that those before it may. */
export const OPERATOR_ROLES = ['viewer', 'support', 'designer', 'admin'] as const;
export type OperatorRole = (typeof OPERATOR_ROLES)[number];

export const reaches = (role: OperatorRole, least: OperatorRole): boolean =>
  OPERATOR_ROLES.indexOf(role) >= OPERATOR_ROLES.indexOf(least);

export const operatorRole = z.enum(OPERATOR_ROLES).meta({ id: 'OperatorRole' });

export const reason = visibleText(1, 500).describe('Why, for the audit log.');
export const optionalReason = visibleText(0, 500).default('').describe('Why, for the audit log.');

/** A moment that an operator names, in any time zone. It goes on in UTC, since PostgreSQL takes fewer offsets and years. */
export const moment = z.iso
  .datetime({ offset: true, abort: true })
  .refine((text) => Date.parse(text) >= 0 && Date.parse(text) < Date.UTC(10_000), 'must lie in the years 1970 to 9999')
  .overwrite((text) => new Date(text).toISOString());

/** A moment at which something ends, such as an expiry. The server refuses a change that names a past one. */
export const deadline = moment.meta({ 'x-deadline': true });

/** The input fields of a paged list for operators. Spread them into its input. */
export const listing = (cursor: z.ZodType<string, string>) => ({
  cursor: cursor.optional().describe('The `next` of the previous page.'),
  limit: pageSize,
  format: z.enum(['json', 'csv']).default('json').describe('`csv` gives the whole list, from the cursor on.'),
});

export const counter = z.string().regex(/^\d{1,9}$/, 'must be the `next` of a page');

export const listOf = <Item extends z.ZodObject>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().nullable() });

export const releaseHash = z
  .string()
  .regex(/^[0-9a-f]{8,64}$/, "must be a release's hash, or its first 8 characters or more");

/** A content id that players own, and that a release would drop. */
export const stranded = z.object({
  asset: z.string(),
  owners: z.int().describe('How many guilds, alliances and things on the map hold it.'),
  places: z.array(z.string()).describe('Where it is, such as `guilds` or `unclaimed mail`.'),
});

export type Stranded = z.output<typeof stranded>;

export const describeStranded = ({ asset, owners, places }: Stranded) => `${asset} (${owners}) in ${places.join(', ')}`;

export const search = text(0, 128)
  .default('')
  .describe(
    'An id or its first 8 characters, or the beginning of any word of a name. Letter case and accents do not matter.',
  );

const period = z.object({ startsAt: timestamp.nullable(), endsAt: timestamp.nullable() }).meta({ id: 'Period' });

/** A calendar, as `scheduleOf` shows it. */
export const schedule = z.object({
  period: period.nullable().describe('The one that is open now. An open end is null.'),
  nextPeriods: z.array(period).describe('The next three.'),
});

export const estimate = z
  .object({ value: z.number(), low: z.number(), high: z.number() })
  .meta({ id: 'Estimate', description: 'A figure with its 95% confidence interval.' });

export type Estimate = z.output<typeof estimate>;
