import { HOUR_MS } from '#content';
import { GUILD } from '#platform';
import { api, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { checkName, claimName, isInFuture, type NameClaim, refuseMuted, releaseName, requireFreeName } from '#server';
import type { Database } from '#store';
import type { GuildDraft } from './draft.js';
import { commandWithLookup, type Handler, query } from './handlers.js';
import { defaultName } from './names.js';
import { type ReadContext, requireLiving } from './read-context.js';
import { muteOf } from './state.js';
import { guildView } from './view.js';

const REMEMBERED_REMOVALS = 10;

/** Returns the cost of the next rename and, if it is not allowed yet, the time from which it is. */
function termsOf({ state, release, now }: ReadContext) {
  const { renamedAt } = state.document;
  const { renameCost, renamePauseHours } = release.pack.settings.names;
  if (renamedAt === null) return { cost: {}, waitUntil: null };
  const end = renamedAt + renamePauseHours * HOUR_MS;
  const mustWait = renamePauseHours > 0 && end > now && !isInFuture(renamedAt, now);
  return { cost: renameCost, waitUntil: mustWait ? new Date(end).toISOString() : null };
}

/** Sets the guild's name, which is its default name if there is no claim. */
function setName(draft: GuildDraft, claim?: NameClaim): void {
  const name = claim?.name ?? defaultName(draft.id);
  draft.writes.push(claim ? claimName(draft.id, claim) : releaseName(draft.id, GUILD));
  draft.update({ name });
  draft.emit('guild.renamed', { name });
}

/**
 * Records a forced rename. The old name is barred, and the next rename is free and immediate, since the player did not
 * ask for this.
 */
function forceName(draft: GuildDraft, claim?: NameClaim): void {
  const { name, removedNames } = draft.document;
  if (name !== defaultName(draft.id))
    draft.update({ removedNames: [...removedNames, name].slice(-REMEMBERED_REMOVALS) });
  setName(draft, claim);
  draft.update({ renamedAt: null });
  draft.emit('guild.nameForced', { name: draft.document.name });
  draft.pushes.push({ event: 'guild.renamed', data: { name: draft.document.name } });
}

/** Gives a guild its default name back. */
export function resetName(draft: GuildDraft): void {
  requireLiving(draft);
  if (draft.document.name !== defaultName(draft.id)) forceName(draft);
}

/** Checks a new name. Returns undefined if the guild already has that name. */
async function checkRename(database: Database, guild: ReadContext, name: string) {
  const { document } = guild.state;
  if (name === document.name) return undefined;
  refuseMuted({ mutedUntil: muteOf(document, guild.now) });
  const { waitUntil: until } = termsOf(guild);
  if (until) throw new Problem('locked', `The guild can be renamed again at ${until}.`, undefined, { until });
  const wanted = { kind: GUILD, name, ownerId: guild.id, removed: document.removedNames };
  return checkName(database, guild.release.pack.settings.names, guild.plugins.textFilter(guild), wanted);
}

export const renaming = (database: Database): Handler[] => [
  query(api.getGuildName, (guild) => {
    const { name } = guild.state.document;
    return { name, isDefault: name === defaultName(guild.id), ...termsOf(guild) };
  }),

  commandWithLookup(
    api.renameGuild,
    (guild, { name }) => checkRename(database, guild, name),
    (draft, { name }, claim) => {
      if (!claim) return guildView(draft);
      draft.plugins.guard(draft, 'guild.rename', { name });
      draft.giveUp(termsOf(draft).cost, { reason: 'guild.rename' });
      draft.update({ renamedAt: draft.now });
      setName(draft, claim);
      return guildView(draft);
    },
  ),

  commandWithLookup(
    admin.renamePlayer,
    async (guild, { name }) => {
      requireLiving(guild);
      // An operator may give a reserved name, as to a guild of the staff.
      return name === undefined ? name : requireFreeName(database, { kind: GUILD, name, ownerId: guild.id }, undefined);
    },
    (draft, _, claim) => {
      const from = draft.document.name;
      if (claim) forceName(draft, claim);
      else resetName(draft);
      const { name } = draft.document;
      draft.audit({ target: draft.id, details: { from, name } });
      return { name };
    },
  ),
];
