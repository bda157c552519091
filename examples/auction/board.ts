// The one actor that lists the open auctions. It keeps only their ids, so bids never wait for it.
import { z } from 'guildhall/contract';
import { defineActor, defineCollection, paged, type ReadContext } from 'guildhall/server';
import { auction, BOARD_ID } from './auction.js';
import { auctionContract } from './contract.js';
import { viewOf } from './terms.js';

const listings = defineCollection('listings', z.literal(true));

/** A list of ids lags a moment behind the auctions, so those that have ended since are left out. */
export async function openAuctions(server: ReadContext<typeof auctionContract>, ids: readonly string[]) {
  const auctions = await server.load(auction, ids);
  return ids.flatMap((id) => {
    const state = auctions.get(id)?.state;
    return state?.status === 'open' ? [viewOf(id, state)] : [];
  });
}

export const board = defineActor(auctionContract, {
  kind: 'auction-board',
  state: z.object({}),
  idOf: () => BOARD_ID,
  operations: {
    async list(board, { after, limit }) {
      const ids = (await board.list(listings, { after, limit: limit + 1 })).map(({ key }) => key);
      const [page, next] = paged(ids, limit, (id) => id);
      return { auctions: await openAuctions(board, page), next };
    },
  },
  messages: {
    add: (board) => board.put(listings, board.senderId, true),
    remove: (board) => board.remove(listings, board.senderId),
  },
});
