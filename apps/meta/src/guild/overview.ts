import { REFUND } from '#actors';
import { api } from '#protocol';
import type { Database } from '#store';
import { type Refund, RETURNED, takeRefund } from '../drafts/book-draft.js';
import { ledgerPage } from '../ledger/pages.js';
import { type Handler, message, query } from './handlers.js';
import { requireLiving } from './read-context.js';
import { guildView } from './view.js';

/** The message that brings a guild goods. */
export const DELIVER = 'guild.deliver';

export const overview = (database: Database): Handler[] => [
  query(api.getGuild, guildView),
  query(api.listLedger, ({ id }, page) => ledgerPage(database, id, page)),

  message(DELIVER, (draft, { reason }: { reason: string }) => {
    // Goods that are new to the game have nobody to go back to, so a deleted guild writes them off.
    if (draft.document.deletedAt !== null && draft.context.delivery?.minted) return void draft.receive(RETURNED);
    requireLiving(draft);
    draft.receiveAndPush(reason);
  }),

  message(REFUND, (draft, refund: Refund) => {
    const event = takeRefund(draft, refund);
    draft.pushes.push({ event: 'goods.received', data: { goods: event.goods, reason: RETURNED } });
    draft.emit('goods.returned', event);
  }),
];
