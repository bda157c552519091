import { type EntryCheckContext, fields, type Trade, z } from '#contract';

const raid = z.strictObject({
  ...fields.identity,
  // It is part of the id of each alliance's actor.
  id: fields.identity.id.max(64),
  calendar: fields.calendar.describe('Each alliance has one boss in each period.'),
  requires: fields.condition.optional().describe('A guild may attack only while this holds.'),
  encounterId: fields.ref('encounters').describe("Each attack fights this encounter's team, at full health."),
  health: z.int().min(1).max(1e12).describe('The damage that an alliance must deal in all.'),
  attempts: z.int32().min(1).optional().describe('How many attacks a guild has in a period.'),
  attemptsReset: fields.calendar
    .optional()
    .describe('Resets the `attempts` whenever a period of this calendar begins.'),
  price: fields.price.default({}).describe('What each attack costs.'),
  pool: fields.goods
    .default({})
    .describe('Split among the attackers by their damage. If the boss survives, only the part for the health it lost.'),
  killReward: fields.reward.optional().describe('For each guild that has hurt the boss, if it falls.'),
});

export type Raid = z.output<typeof raid>;

function check({ calendar, attempts, attemptsReset, price }: Raid, { problem }: EntryCheckContext): void {
  if (!(calendar.cron ?? calendar.everyDays ?? calendar.endsAt))
    problem(['calendar'], 'A boss that survives pays when its period ends, and this calendar never ends.');
  if (attempts === undefined && attemptsReset) problem(['attemptsReset'], 'There are no "attempts" to reset.');
  if (attempts === undefined && !Object.values(price).some((amount) => amount > 0))
    problem([], 'Give it "attempts" or a "price", or one guild could attack without end.');
}

const trades = ({ price, pool, killReward }: Raid): Trade[] => [
  { path: ['pool'], price, reward: { rewards: pool }, isLimited: true },
  ...(killReward ? [{ path: ['killReward'], price, reward: killReward, isLimited: true }] : []),
];

export const raids = {
  schema: raid,
  description: 'A boss that the members of an alliance wear down together.',
  shared: true,
  check,
  trades,
};
