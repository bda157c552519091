import type { Router } from '#actors';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { ban, deleteGuild, exportPage, findTraces, mute, unban } from '../account/index.js';
import { command, type Handler, informed } from '../guild/handlers.js';
import { record } from './guild-side.js';

const timeOf = (moment: string | null | undefined) => (moment ? Date.parse(moment) : null);

/** Bans, mutes, export and deletion, as a guild's actor does them for operators. */
export const accounts = (database: Database, router: Router): Handler[] => [
  command(admin.ban, (draft, { reason, until }) => {
    ban(draft, { reason, until: timeOf(until) });
    return record(draft, { until });
  }),

  command(admin.unban, (draft) => {
    unban(draft);
    return record(draft);
  }),

  command(admin.mute, (draft, { until }) => {
    mute(draft, timeOf(until));
    return record(draft, { until });
  }),

  informed(
    admin.exportPlayer,
    (seen, { cursor }) => exportPage(database, router, seen, cursor),
    (draft, _, page) => {
      record(draft, { section: page.section });
      return page;
    },
  ),

  informed(
    admin.deletePlayer,
    (seen) => findTraces(database, seen),
    (draft, _, traces) => {
      deleteGuild(draft, traces);
      return record(draft);
    },
  ),
];
