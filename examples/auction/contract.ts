import {
  defineContract,
  done,
  nothing,
  pageSize,
  positiveAmounts,
  reason,
  timestamp,
  uuid,
  z,
} from 'guildhall/contract';

/** Small enough that a percentage of it is exact. */
const HIGHEST_BID = 1e12;

const bidAmount = z.int().min(1).max(HIGHEST_BID);
const byId = z.strictObject({ auctionId: uuid });
const outcome = z.enum(['sold', 'unsold', 'cancelled']);
export type Outcome = z.output<typeof outcome>;

export const status = z.enum(['open', ...outcome.options]);
export const bid = z.object({ guildId: uuid, amount: bidAmount });

const auctionView = z.object({
  id: uuid,
  status,
  sellerId: uuid,
  lot: positiveAmounts,
  currency: z.string(),
  feePercent: z.int(),
  highestBid: bid.nullable(),
  minimumBid: z.int().describe('The least that the next bid may be.'),
  endsAt: timestamp,
});
export type AuctionView = z.output<typeof auctionView>;

const refunded = byId.extend({ amount: z.int(), cause: z.enum(['outbid', 'cancelled']) });
const won = byId.extend({ lot: positiveAmounts, price: z.int() });
const ended = byId.extend({ outcome, price: z.int(), fee: z.int() });

export const auctionContract = defineContract({
  name: 'auction',
  operations: {
    open: {
      summary: 'Put relics, items or artifacts up for auction',
      method: 'POST',
      path: '/v1/auctions',
      status: 201,
      input: z.strictObject({ lot: positiveAmounts, startingBid: bidAmount, seconds: z.int().min(1).max(172_800) }),
      output: z.object({ auctionId: uuid }),
      problems: ['not_found', 'not_tradable', 'no_room', 'insufficient_holdings', 'in_use'],
    },
    bid: {
      summary: 'Bid on an auction',
      description:
        'The amount leaves the wallet now. If another bid or the end comes first, `auction.refused` follows.',
      method: 'POST',
      path: '/v1/auctions/:auctionId/bids',
      status: 202,
      input: byId.extend({ amount: bidAmount }),
      output: done,
      problems: [
        'not_found',
        'auction_ended',
        'own_auction',
        'already_leading',
        'bid_too_low',
        'insufficient_holdings',
      ],
    },
    cancel: {
      summary: "Cancel the guild's own auction, if it has no bid",
      method: 'DELETE',
      path: '/v1/auctions/:auctionId',
      input: byId,
      output: done,
      problems: ['not_found', 'forbidden', 'auction_ended', 'has_bid'],
    },
    show: {
      summary: 'Show an auction',
      method: 'GET',
      path: '/v1/auctions/:auctionId',
      input: byId,
      output: auctionView,
    },
    list: {
      summary: 'List the open auctions',
      method: 'GET',
      path: '/v1/auctions',
      input: z.strictObject({ after: uuid.optional(), limit: pageSize }),
      output: z.object({ auctions: z.array(auctionView), next: uuid.nullable() }),
    },
    mine: {
      summary: "List the guild's own open auctions",
      method: 'GET',
      path: '/v1/guild/auctions',
      input: nothing,
      output: z.object({ auctions: z.array(auctionView) }),
    },
    forceCancel: {
      summary: 'Cancel any auction, and give back its lot and its bid',
      method: 'POST',
      path: '/v1/admin/auctions/:auctionId/cancellation',
      role: 'support',
      input: byId.extend({ reason }),
      output: done,
      problems: ['not_found', 'auction_ended'],
    },
  },
  messages: {
    deposit: { to: 'auction', input: byId },
    offer: { to: 'auction', input: byId.extend({ amount: bidAmount }) },
    sellerBanned: { to: 'auction', input: nothing },
    add: { to: 'auction-board', input: nothing },
    remove: { to: 'auction-board', input: nothing },
    refund: { to: 'guild', input: refunded },
    award: { to: 'guild', input: won },
    settle: { to: 'guild', input: ended },
  },
  events: {
    opened: byId.extend({ lot: positiveAmounts }).describe('The guild has put a lot up for auction.'),
    won: won.describe('The guild has won an auction, and has the lot.'),
    ended: ended.describe("The guild's own auction is over. It has the price less the fee, or else the lot."),
  },
  pushes: { refused: byId.extend({ amount: z.int(), code: z.string() }), refunded, won, ended },
  problems: {
    not_tradable: [422, 'This cannot be auctioned'],
    auction_ended: [409, 'The auction is over'],
    own_auction: [403, 'A guild cannot bid on its own lot'],
    already_leading: [409, 'The guild already has the highest bid'],
    bid_too_low: [409, 'The bid is too low'],
    has_bid: [409, 'The auction has a bid'],
  },
});
