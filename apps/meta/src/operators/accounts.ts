import { admin } from '#protocol/admin';
import type { Database } from '#store';
import type { PersonalData } from '../account/account.js';
import { ban, mute, unban } from '../account/bans.js';
import { prepareDeletion } from '../account/deletion.js';
import { exportPage } from '../account/export.js';
import { command, commandWithLookup, type Handler } from '../guild/handlers.js';
import { record } from './guild-handlers.js';

const timeOf = (moment: string | null | undefined) => (moment ? Date.parse(moment) : null);

/** Bans, mutes, export and deletion, as a guild's actor does them for operators. */
export const accounts = (database: Database, { sections, erasePlugins }: PersonalData): Handler[] => [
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

  commandWithLookup(
    admin.exportPlayer,
    (guild, { cursor }) => exportPage(sections, guild, cursor),
    (draft, _, page) => {
      record(draft, { section: page.section });
      return page;
    },
  ),

  commandWithLookup(
    admin.deletePlayer,
    (guild) => prepareDeletion(database, erasePlugins, guild),
    (draft, _, deleteGuild) => {
      deleteGuild(draft);
      return record(draft);
    },
  ),
];
