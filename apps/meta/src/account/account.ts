import type { Router } from '#actors';
import { api, Problem } from '#protocol';
import type { Database } from '#store';
import { command, type Handler, informed, read } from '../guild/handlers.js';
import { endSessions } from '../sessions/rows.js';
import { requireSession } from '../sessions/sessions.js';
import { bans } from './bans.js';
import { deleteGuild, findTraces } from './deletion.js';
import { exportPage } from './export.js';
import { identities } from './identities.js';
import { passwords } from './passwords.js';

export const account = (database: Database, router: Router): Handler[] => [
  ...bans,
  ...identities(database),
  ...passwords(database),

  read(api.exportAccount, (seen, { after }) => exportPage(database, router, seen, after)),

  command(api.signOutEverywhere, (draft, { keepThisSession }) => {
    const sessionId = requireSession(draft);
    endSessions(draft, keepThisSession ? sessionId : undefined);
    return {};
  }),

  informed(
    api.deleteAccount,
    (seen) => findTraces(database, seen),
    (draft, { confirm }, traces) => {
      requireSession(draft);
      if (confirm !== draft.id) throw new Problem('invalid_input', "confirm: must be the guild's own id");
      deleteGuild(draft, traces);
      return {};
    },
  ),
];
