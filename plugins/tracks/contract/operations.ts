import { contentId, goods, guildView, nothing, reason, rewardView, timestamp, uuid, z } from '#contract';

export const lane = z.enum(['free', 'paid']);

const laneReward = rewardView.extend({ status: z.enum(['locked', 'claimable', 'claimed']) }).nullable();

const trackView = z
  .object({
    id: z.string(),
    locked: z.boolean().describe('It is between seasons, or the guild does not meet its condition.'),
    startsAt: timestamp.nullable().describe('When this season began or, between seasons, when the next begins.'),
    endsAt: timestamp.nullable(),
    points: z.int(),
    tier: z.int().describe('How many tiers are reached.'),
    paidLane: z
      .object({
        isOpen: z.boolean(),
        productId: z.string().nullable(),
        price: goods.nullable(),
        sparePasses: z.int().describe('Purchases of the product that wait for a later season.'),
      })
      .nullable(),
    tiers: z.array(z.object({ tier: z.int(), points: z.int(), free: laneReward, paid: laneReward })),
  })
  .meta({ id: 'Track' });

export type Lane = z.output<typeof lane>;
export type TrackView = z.output<typeof trackView>;

const trackList = z.object({ level: z.int(), tracks: z.array(trackView) });

export const list = {
  summary: "Show the guild's level, and its place on each track",
  method: 'GET',
  path: '/v1/tracks',
  bootstrap: true,
  input: nothing,
  output: trackList,
} as const;

export const claim = {
  summary: 'Take the rewards of one tier, or of all that are reached',
  description: 'Of the rewards that give a choice, it takes one at a time.',
  method: 'POST',
  path: '/v1/tracks/:id/claim',
  cost: 2,
  input: z.strictObject({
    id: contentId,
    tier: z.int().min(1).optional().describe('By default every tier.'),
    lane: lane.optional().describe('By default both lanes.'),
  }),
  output: z.object({
    claimed: z.array(z.object({ tier: z.int(), lane })),
    rewards: goods,
    choiceId: z.uuid().nullable(),
    guild: guildView,
  }),
  problems: ['not_found', 'not_offered', 'locked', 'already_claimed', 'nothing_to_claim', 'no_room'],
} as const;

export const buyLane = {
  summary: 'Open the paid lane for this season, at its price in goods',
  method: 'POST',
  path: '/v1/tracks/:id/paid-lane',
  input: z.strictObject({
    id: contentId,
    price: goods.optional().describe('The price that the player saw. If it has changed, nothing is bought.'),
  }),
  output: z.object({ track: trackView, guild: guildView }),
  problems: ['not_found', 'not_offered', 'locked', 'already_there', 'insufficient_holdings'],
} as const;

export const show = {
  summary: "Show a guild's level and tracks",
  method: 'GET',
  path: '/v1/admin/players/:guildId/tracks',
  role: 'viewer',
  input: z.strictObject({ guildId: uuid }),
  output: trackList,
  problems: ['not_found'],
} as const;

export const setLane = {
  summary: "Open or close a guild's paid lane for this season",
  description: 'No goods or money change hands.',
  method: 'PUT',
  path: '/v1/admin/players/:guildId/tracks/:id/paid-lane',
  role: 'support',
  input: z.strictObject({ guildId: uuid, id: contentId, isOpen: z.boolean(), reason }),
  output: trackView,
  problems: ['not_found', 'not_offered', 'already_there', 'in_use'],
} as const;
