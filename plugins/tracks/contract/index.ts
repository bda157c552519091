import { defineContract, goods, z } from '#contract';
import { checkTrack, track, tradesOf } from './content.js';
import { buyLane, claim, lane, list, setLane, show } from './operations.js';

export type { Track } from './content.js';
export type { Lane, TrackView } from './operations.js';

const reached = z.object({ trackId: z.string(), tier: z.int() });
const laneChanged = z.object({
  trackId: z.string(),
  isOpen: z.boolean(),
  cause: z.enum(['purchase', 'price', 'refund', 'operator']),
});

export const tracksContract = defineContract({
  name: 'tracks',
  operations: { list, claim, buyLane, show, setLane },
  content: {
    tracks: {
      schema: track,
      description: 'Thresholds on a counter, with rewards: guild levels, or a battle pass.',
      public: ['name', 'description', 'asset', 'givesLevel'],
      check: checkTrack,
      trades: tradesOf,
    },
  },
  facts: {
    level: { description: "The guild's level, from 1." },
    tiers: { description: 'How many tiers of a track are reached; of one that resets, in this season.', of: 'tracks' },
    paid_lanes: { description: "A track's paid lane is open.", of: 'tracks', type: 'boolean' },
  },
  events: {
    'tier.reached': reached.describe('The guild has reached a tier of a track.'),
    'tier.claimed': reached.extend({ lane, rewards: goods }).describe("The guild has taken a tier's reward."),
    'track.laneChanged': laneChanged.describe('A paid lane has opened, or has closed before the end of its season.'),
    'track.mailed': z
      .object({ trackId: z.string() })
      .describe('A season has ended with unclaimed rewards, which are mailed.'),
  },
  pushes: { 'tier.reached': reached, 'track.laneChanged': laneChanged },
  problems: { nothing_to_claim: [409, 'No reward is waiting'] },
});
