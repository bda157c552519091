import { type EntryCheckContext, fields, LIMITS, z } from '#contract';

const tier = z.strictObject({
  points: z.int().min(0).describe('The points in all at which it is reached.'),
  ...fields.reward.shape,
  paid: fields.reward.optional().describe('What it also gives in the paid lane.'),
});

export const track = z.strictObject({
  ...fields.identity,
  counterId: fields.ref('counters').describe('What gives its points.'),
  tiers: z.array(tier).min(1).max(1000).describe('A tier is known by its place, from 1, so add new ones at the end.'),
  resets: fields.calendar
    .optional()
    .describe("Each period is a season. Without this, points are the counter's lifetime total."),
  requires: fields.condition.optional().describe('It is locked while this does not hold.'),
  paidLane: z
    .strictObject({
      productId: fields.ref('products').optional().describe('Each purchase of this product opens it for one season.'),
      price: fields.price.optional().describe('What opens it for one season, in goods.'),
    })
    .optional(),
  givesLevel: z
    .boolean()
    .default(false)
    .describe("The guild's `level` is 1, and one more for each of its tiers reached."),
});

export type Track = z.output<typeof track>;

/** The rest of a guild's state is left for its passes, and the records of tracks that have left the release. */
const MOST_CHARACTERS = Math.floor(LIMITS.pluginValueCharacters * 0.8);

/** A record is largest while every reward waits. */
function recordSize({ id, name, tiers }: Track): number {
  const rewards = tiers.flatMap(({ paid, ...free }) => (paid ? [free, paid] : [free]));
  return id.length + name.length + 400 + JSON.stringify(rewards).length + 26 * rewards.length;
}

function checkPaidLane({ paidLane, tiers, resets }: Track, { content, problem, warning }: EntryCheckContext): void {
  const firstPaid = tiers.findIndex(({ paid }) => paid);
  if (!paidLane) {
    if (firstPaid >= 0) problem(['tiers', firstPaid, 'paid'], 'The track has no "paidLane", so nobody can get this.');
    return;
  }
  const { productId, price } = paidLane;
  if (!productId && !price) problem(['paidLane'], 'It needs a "productId" or a "price".');
  if (firstPaid < 0) problem(['paidLane'], 'No tier has a "paid" reward, so players would pay for nothing.');
  if (
    (resets?.cron ?? resets?.everyDays) &&
    content.find<{ consumable: boolean }>('products', productId ?? '')?.consumable === false
  )
    warning(['paidLane', 'productId'], `"${productId}" can be bought only once, and a purchase opens only one season.`);
}

export function checkTrack(track: Track, context: EntryCheckContext): void {
  const { problem } = context;
  const { id, tiers, resets, givesLevel } = track;
  const all = context.content.list<Track>('tracks');
  const misplaced = tiers.findIndex(({ points }, index) => points <= (tiers[index - 1]?.points ?? -1));
  if (misplaced >= 0)
    problem(['tiers', misplaced, 'points'], 'It must be above that of the tier before: points are counted in all.');
  checkPaidLane(track, context);
  const levels = all.find((other) => other.givesLevel);
  if (givesLevel && levels && levels.id !== id)
    problem(['givesLevel'], `The track "${levels.id}" gives the level already.`);
  if (givesLevel && resets) problem(['resets'], 'A level never falls, so the track that gives it cannot reset.');
  const size = id === all.at(-1)?.id ? all.reduce((sum, each) => sum + recordSize(each), 0) : 0;
  if (size > MOST_CHARACTERS)
    problem(
      [],
      `The pack has too many tiers. A guild's record of them could take ${size} characters, and may take ${MOST_CHARACTERS}.`,
    );
}

export const tradesOf = ({ tiers }: Track) =>
  tiers.flatMap((tier, index) => [
    { path: ['tiers', index], reward: tier, isLimited: true },
    ...(tier.paid ? [{ path: ['tiers', index, 'paid'], reward: tier.paid, isLimited: true }] : []),
  ]);
