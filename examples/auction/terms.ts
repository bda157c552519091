// An auction's state, and the rules that follow from it alone.
import { contentId, positiveAmounts, z } from 'guildhall/contract';
import type { Frozen } from 'guildhall/server';
import { auctionContract, type AuctionView, bid, status } from './contract.js';

const RAISE_PERCENT = 5;

/** Each auction keeps a copy, so that a change of the config alters no deal that is under way. */
export const houseRules = z.strictObject({
  currency: contentId.default('gold'),
  feePercent: z.int().min(0).max(100).default(5),
  extensionSeconds: z.int().min(0).max(3600).default(60),
});

export const auctionState = z.object({
  ...houseRules.shape,
  status: status.default('open'),
  sellerId: z.string().default(''),
  lot: positiveAmounts.default({}),
  /** The lot travels in a message, so it comes a moment after the auction is made. */
  hasLot: z.boolean().default(false),
  startingBid: z.int().default(1),
  highestBid: bid.nullable().default(null),
  endsAt: z.number().default(0),
});
export type AuctionState = Frozen<z.output<typeof auctionState>>;

const minimumBid = ({ highestBid, startingBid }: AuctionState) =>
  highestBid ? highestBid.amount + Math.ceil((highestBid.amount * RAISE_PERCENT) / 100) : startingBid;

/** Rounded up, or many small sales would avoid it. */
export const feeOn = (price: number, { feePercent }: AuctionState) => Math.ceil((price * feePercent) / 100);

export function requireNotEnded({ status }: AuctionState) {
  if (status !== 'open') throw auctionContract.problem('auction_ended', `This auction has ended as ${status}.`);
}

/** The closing timer may be late, so for players the time decides too. */
export function requireOpen(state: AuctionState, now: number) {
  requireNotEnded(state);
  if (now >= state.endsAt) throw auctionContract.problem('auction_ended', "This auction's time is up.");
}

export function requireValidBid(state: AuctionState, now: number, guildId: string, amount: number) {
  requireOpen(state, now);
  if (guildId === state.sellerId) throw auctionContract.problem('own_auction', 'This lot is your own.');
  if (guildId === state.highestBid?.guildId)
    throw auctionContract.problem('already_leading', 'Your bid is the highest.');
  if (amount < minimumBid(state)) throw auctionContract.problem('bid_too_low', `Bid at least ${minimumBid(state)}.`);
}

export function viewOf(id: string, state: AuctionState): AuctionView {
  return { ...state, id, minimumBid: minimumBid(state), endsAt: new Date(state.endsAt).toISOString() };
}
