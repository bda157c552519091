import { REFUND } from '#actors';
import { api } from '#protocol';
import type { Database } from '#store';
import { ledgerPage } from '../ledger/pages.js';
import { refreshWorlds } from '../world/marches.js';
import { type Draft, RETURNED } from './draft.js';
import { command, type Handler, internal, read } from './handlers.js';
import { guildView } from './view.js';

/** The message that brings a guild goods. */
export const DELIVER = 'guild.deliver';

function receive(draft: Draft, reason: string): void {
  draft.pushes.push({ event: 'goods.received', data: { goods: draft.receive(reason), reason } });
}

export const overview = (database: Database): Handler[] => [
  read(api.getGuild, guildView),
  read(api.listLedger, ({ id }, page) => ledgerPage(database, id, page)),

  command(api.renameGuild, (draft, { name }) => {
    draft.update({ name });
    refreshWorlds(draft);
    return guildView(draft);
  }),

  internal(DELIVER, (draft, { reason }: { reason: string }) => receive(draft, reason)),
  internal(REFUND, (draft) => receive(draft, RETURNED)),
];
