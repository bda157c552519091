import { api } from '#protocol';
import type { Database } from '#store';
import { ledgerPage } from '../ledger/pages.js';
import { type Handler, read } from './handlers.js';
import { guildView } from './view.js';

export const overview = (database: Database): Handler[] => [
  read(api.getGuild, guildView),
  read(api.listLedger, ({ id }, page) => ledgerPage(database, id, page)),
];
