import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import type { PersonalData } from '../account/account.js';
import { ban, mute, unban } from '../account/bans.js';
import { prepareDeletion } from '../account/deletion.js';
import { exportPage } from '../account/export.js';
import { deadlineCheck } from '../drafts/deadlines.js';
import type { GuildDraft } from '../guild/draft.js';
import { command, commandWithLookup, type Handler } from '../guild/handlers.js';
import type { ReadContext } from '../guild/read-context.js';
import { banView, future, record } from './guild-handlers.js';

const timeOf = (moment: string | null | undefined) => (moment ? Date.parse(moment) : null);

const refusePastMute = deadlineCheck(admin.mute);

/** How long after an export's first page its other pages need no row of their own in the audit log. */
const EXPORT_MINUTES = 60;

function requireBan(draft: GuildDraft, replaces: string | undefined): void {
  const present = banView(draft);
  if (replaces === undefined || replaces === (present?.at ?? 'none')) return;
  const state = present
    ? `banned ${present.until ? `until ${present.until}` : 'for good'}: ${present.reason}`
    : 'not banned.';
  throw new Problem('version_mismatch', `The ban has changed meanwhile. The guild is now ${state}`);
}

function requireMute({ document }: GuildDraft, replaces: string | undefined): void {
  const until = future(document.mutedUntil);
  if (replaces === undefined || replaces === (until ?? 'none')) return;
  throw new Problem(
    'version_mismatch',
    `The mute has changed meanwhile. The guild is now ${until ? `muted until ${until}` : 'not muted'}.`,
  );
}

/** A cursor proves nothing, so a later page is recorded too unless this operator's export already is. */
async function isExportRecorded(database: Database, { id: target, context, now }: ReadContext): Promise<boolean> {
  const at = { gt: new Date(now - EXPORT_MINUTES * 60_000) };
  return (
    (await database.auditEntry.count({ where: { target, operator: context.call!.by, action: 'players.export', at } })) >
    0
  );
}

/** Bans, mutes, export and deletion, as a guild's actor does them for operators. */
export const accounts = (database: Database, { sections, erasePlugins }: PersonalData): Handler[] => [
  command(admin.ban, (draft, { reason, until, replaces }) => {
    requireBan(draft, replaces);
    ban(draft, { reason, until: timeOf(until) });
    return record(draft, { until });
  }),

  command(admin.unban, (draft, { replaces }) => {
    requireBan(draft, replaces);
    unban(draft);
    return record(draft);
  }),

  command(admin.mute, (draft, { until, replaces }) => {
    refusePastMute({ until }, draft.now);
    requireMute(draft, replaces);
    mute(draft, timeOf(until));
    draft.audit({ target: draft.id, ...(until ? { details: { until } } : { op: 'players.unmute' }) });
    return {};
  }),

  commandWithLookup(
    admin.exportPlayer,
    (guild, { cursor }) =>
      Promise.all([exportPage(sections, guild, cursor), !!cursor && isExportRecorded(database, guild)]),
    (draft, _, [page, isRecorded]) => {
      if (!isRecorded) record(draft);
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
