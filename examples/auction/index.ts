// The guild's side: goods leave a guild here, and come back to it here.
import { z } from 'guildhall/contract';
import { definePlugin, Problem, requireRoom, withLookup, withOptions } from 'guildhall/server';
import { auction } from './auction.js';
import { board, openAuctions } from './board.js';
import { auctionContract } from './contract.js';
import { houseRules, requireValidBid } from './terms.js';

const MOST_AUCTIONS = 10;
const TRADABLE = /^(relic|item|artifact):/;
const { deposit, offer, sellerBanned } = auctionContract.messages;

/** What an auction pays out never returns to it. A deleted guild writes it off, as it did all that it had. */
const FINAL = { neverRefuses: true, evenIfDeleted: true };

const options = houseRules.extend({ minSeconds: z.int().min(1).default(300) });

export function auctionHouse(given: z.input<typeof options> = {}) {
  const { minSeconds, ...rules } = options.parse(given);
  return definePlugin(auctionContract, {
    state: z.object({ auctionIds: z.array(z.string()).default([]) }),
    actors: [auction, board],
    operations: {
      open(guild, { lot, startingBid, seconds }) {
        if (seconds < minSeconds)
          throw new Problem('invalid_input', `An auction lasts at least ${minSeconds} seconds.`);
        const untradable = Object.keys(lot).find((asset) => !TRADABLE.test(asset));
        if (untradable) throw auctionContract.problem('not_tradable', `${untradable} is no relic, item or artifact.`);
        guild.content.requireGoods({ ...lot, [rules.currency]: startingBid });
        requireRoom(guild.state.auctionIds.length + 1, MOST_AUCTIONS, 'auctions');

        const endsAt = guild.now + seconds * 1000;
        const auctionId = guild.create(auction, { ...rules, sellerId: guild.id, lot, startingBid, endsAt });
        guild.send(deposit, auctionId, { auctionId }, { goods: lot, reason: 'auction.lot', reference: auctionId });
        guild.set({ auctionIds: [...guild.state.auctionIds, auctionId] });
        guild.emit('auction.opened', { auctionId, lot });
        return { auctionId };
      },
      bid: withLookup(
        async (guild, { auctionId }) => (await guild.load(auction, [auctionId])).get(auctionId)?.state,
        (guild, input, state) => {
          const { auctionId, amount } = input;
          if (!state) throw new Problem('not_found', 'There is no such auction.');
          // This spares most doomed bids the trip. The auction checks again, since another bid may get there first.
          requireValidBid(state, guild.now, guild.id, amount);
          guild.content.requireGoods(state.lot);
          const goods = { [state.currency]: amount };
          guild.send(offer, auctionId, input, { goods, reason: 'auction.bid', reference: auctionId });
          return {};
        },
      ),
      mine: async (guild) => ({ auctions: await openAuctions(guild, guild.state.auctionIds) }),
    },
    messages: {
      refund: withOptions(FINAL, (guild, refunded) => {
        guild.receiveAndPush('auction.refund', refunded.auctionId);
        guild.push('auction.refunded', refunded);
      }),
      award: withOptions(FINAL, (guild, won) => {
        guild.receiveAndPush('auction.won', won.auctionId);
        guild.emit('auction.won', won);
        guild.push('auction.won', won);
      }),
      settle: withOptions(FINAL, (guild, ended) => {
        guild.receiveAndPush(`auction.${ended.outcome}`, ended.auctionId);
        guild.set({ auctionIds: guild.state.auctionIds.filter((id) => id !== ended.auctionId) });
        guild.emit('auction.ended', ended);
        guild.push('auction.ended', ended);
      }),
    },
    listeners: {
      'goods.returned'(guild, { message, input, code }) {
        if (message === offer.name) guild.push('auction.refused', { ...offer.input.parse(input), code });
      },
      'guild.banned'(guild) {
        for (const auctionId of guild.state.auctionIds) guild.send(sellerBanned, auctionId, {});
      },
    },
  });
}
