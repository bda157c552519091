// One actor for each auction. It holds the lot and the highest bid, and is empty once it has ended.
import { type Actor, defineActor, Problem } from 'guildhall/server';
import { auctionContract, type Outcome } from './contract.js';
import {
  type AuctionState,
  auctionState,
  feeOn,
  requireNotEnded,
  requireOpen,
  requireValidBid,
  viewOf,
} from './terms.js';

type Auction = Actor<typeof auctionContract, AuctionState>;

export const BOARD_ID = 'open';
const { add, remove, refund, award, settle } = auctionContract.messages;

export const auction = defineActor(auctionContract, {
  kind: 'auction',
  ids: 'generated',
  state: auctionState,
  idOf: ({ auctionId }: { auctionId: string }) => auctionId,
  operations: {
    show: ({ id, state }) => viewOf(id, state),
    cancel(auction) {
      if (auction.senderId !== auction.state.sellerId) throw new Problem('forbidden', 'Only the seller may cancel.');
      requireOpen(auction.state, auction.now);
      if (auction.state.highestBid) throw auctionContract.problem('has_bid', 'A bid binds the seller too.');
      endWithoutSale(auction, 'cancelled');
      return {};
    },
    forceCancel(auction) {
      // The time does not count here, so that an operator can free an auction whose timer is parked.
      requireNotEnded(auction.state);
      endWithoutSale(auction, 'cancelled');
      return {};
    },
  },
  messages: {
    deposit(auction) {
      // A cancel can overtake the lot. The refusal then sends it back.
      requireNotEnded(auction.state);
      auction.receive('auction.lot');
      auction.set({ hasLot: true });
      auction.schedule('close', {}, auction.state.endsAt, { key: 'close' });
      auction.send(add, BOARD_ID, {});
    },
    offer(auction, { amount }) {
      const { state, now, senderId } = auction;
      requireValidBid(state, now, senderId, amount);
      auction.receive('auction.bid', senderId);
      refundHighestBid(auction, 'outbid');
      const endsAt = Math.max(state.endsAt, now + state.extensionSeconds * 1000);
      auction.set({ highestBid: { guildId: senderId, amount }, endsAt });
    },
    sellerBanned(auction) {
      if (auction.state.status === 'open') endWithoutSale(auction, 'cancelled');
    },
  },
  timers: {
    close(auction) {
      const { endsAt, highestBid, lot } = auction.state;
      // A late bid has moved the end.
      if (auction.now < endsAt) auction.schedule('close', {}, endsAt, { key: 'close' });
      else if (!highestBid) endWithoutSale(auction, 'unsold');
      // Nobody is made to pay for a lot that a release has retired.
      else if (!auction.content.hasGoods(lot)) endWithoutSale(auction, 'cancelled');
      else sell(auction, highestBid);
    },
  },
});

function sell(auction: Auction, { guildId, amount: price }: { guildId: string; amount: number }) {
  const { id: auctionId, state } = auction;
  const { lot, currency, sellerId } = state;
  const fee = feeOn(price, state);
  auction.pay({ [currency]: fee }, 'auction.fee');
  auction.send(award, guildId, { auctionId, lot, price }, { goods: lot, reason: 'auction.won' });
  const proceeds = { goods: { [currency]: price - fee }, reason: 'auction.sold' };
  auction.send(settle, sellerId, { auctionId, outcome: 'sold', price, fee }, proceeds);
  end(auction, 'sold');
}

function endWithoutSale(auction: Auction, outcome: Exclude<Outcome, 'sold'>) {
  const { lot, hasLot, sellerId } = auction.state;
  refundHighestBid(auction, 'cancelled');
  const unsold = { goods: hasLot ? lot : {}, reason: `auction.${outcome}` };
  auction.send(settle, sellerId, { auctionId: auction.id, outcome, price: 0, fee: 0 }, unsold);
  end(auction, outcome);
}

function refundHighestBid(auction: Auction, cause: 'outbid' | 'cancelled') {
  const { highestBid, currency } = auction.state;
  if (!highestBid) return;
  const { guildId, amount } = highestBid;
  const escrow = { goods: { [currency]: amount }, reason: 'auction.refund' };
  auction.send(refund, guildId, { auctionId: auction.id, amount, cause }, escrow);
  auction.set({ highestBid: null });
}

function end(auction: Auction, status: Outcome) {
  auction.set({ status });
  auction.cancel('close');
  auction.send(remove, BOARD_ID, {});
}
