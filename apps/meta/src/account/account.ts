import { api, Problem } from '#protocol';
import type { Database } from '#store';
import { command, commandWithLookup, type Handler, query } from '../guild/handlers.js';
import { bans } from './bans.js';
import { type PluginEraser, prepareDeletion } from './deletion.js';
import { exportPage, type Sections } from './export.js';
import { identities } from './identities.js';
import { passwords } from './passwords.js';
import { endSessions } from './session-rows.js';
import { requireSession, sessions } from './sessions.js';

/** How to export and how to erase all that is stored about a player, the plugins' part included. */
export interface PersonalData {
  readonly sections: Sections;
  readonly erasePlugins: PluginEraser;
}

export const account = (database: Database, { sections, erasePlugins }: PersonalData): Handler[] => [
  ...sessions,
  ...bans,
  ...identities(database),
  ...passwords(database),

  query(api.exportAccount, (guild, { after }) => exportPage(sections, guild, after)),

  command(api.signOutEverywhere, (draft, { keepThisSession }) => {
    const sessionId = requireSession(draft);
    endSessions(draft, keepThisSession ? sessionId : undefined);
    return {};
  }),

  commandWithLookup(
    api.deleteAccount,
    (guild) => prepareDeletion(database, erasePlugins, guild),
    (draft, { confirm }, deleteGuild) => {
      requireSession(draft);
      if (confirm !== draft.id) throw new Problem('invalid_input', "confirm: must be the guild's own id");
      deleteGuild(draft);
      return {};
    },
  ),
];
