import { api, type LineupSlot, Problem } from '#protocol';
import { requireRoom, withId, withoutId } from '#server';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler } from '../guild/handlers.js';
import { teamOf } from '../guild/team.js';
import { guildView } from '../guild/view.js';

function field(draft: GuildDraft, lineup: readonly LineupSlot[]) {
  teamOf(draft, lineup);
  draft.update({ lineup });
  draft.emit('lineup.changed', { lineup: [...lineup] });
  return guildView(draft);
}

function saved({ document }: GuildDraft, name: string): readonly LineupSlot[] {
  const entry = document.savedLineups.find(({ id }) => id === name);
  if (!entry) throw new Problem('not_found', `No lineup is saved as "${name}".`);
  return entry.lineup;
}

export const lineups: Handler[] = [
  command(api.setLineup, (draft, { lineup }) => field(draft, lineup)),
  command(api.useLineup, (draft, { name }) => field(draft, saved(draft, name))),

  command(api.saveLineup, (draft, { name, lineup = [...draft.document.lineup] }) => {
    teamOf(draft, lineup);
    const savedLineups = withId(draft.document.savedLineups, { id: name, lineup });
    requireRoom(savedLineups.length, draft.release.pack.settings.savedLineups, 'saved lineups');
    draft.update({ savedLineups });
    return guildView(draft);
  }),

  command(api.deleteLineup, (draft, { name }) => {
    saved(draft, name);
    draft.update({ savedLineups: withoutId(draft.document.savedLineups, name) });
    return guildView(draft);
  }),
];
