import { type AiSettings, checkAiSettings } from '#content';
import { api, Problem } from '#protocol';
import { requireRoom, withId, withoutId } from '#server';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler, query } from '../guild/handlers.js';
import { changeVessel, ownVessel } from '../guild/vessels.js';
import { guildView } from '../guild/view.js';

const PROFILE_BYTES = 1024;

function parse({ release }: GuildDraft, input: unknown): AiSettings {
  if (JSON.stringify(input).length > PROFILE_BYTES)
    throw new Problem('too_large', `A profile has ${PROFILE_BYTES} characters at most.`);
  const { value, faults } = checkAiSettings(release.pack, input);
  if (!value) {
    throw new Problem(
      'invalid_input',
      faults.map(({ path, message }) => `${['settings', ...path].join('.')}: ${message}`).join('; '),
    );
  }
  // A formula would let a player choose how much a worker computes at each tick.
  const { where, prefer } = value.target ?? {};
  if (where !== undefined || (typeof prefer === 'object' && 'formula' in prefer)) {
    throw new Problem('invalid_input', "settings.target: only a pack's profiles may hold formulas.");
  }
  return value;
}

const isOwn = ({ document }: GuildDraft, id: string) => document.aiProfiles.some((profile) => profile.id === id);

export const aiProfiles: Handler[] = [
  query(api.listAiProfiles, ({ state }) => ({ profiles: [...state.document.aiProfiles] })),

  command(api.setAi, (draft, { vesselId, aiProfileId }) => {
    if (aiProfileId !== null && !isOwn(draft, aiProfileId)) draft.release.requireShown('aiProfiles', aiProfileId);
    changeVessel(draft, ownVessel(draft.document, vesselId), { aiProfileId });
    return guildView(draft);
  }),

  command(api.putAiProfile, (draft, { id, settings }) => {
    const aiProfiles = withId(draft.document.aiProfiles, { id, settings: parse(draft, settings) });
    requireRoom(aiProfiles.length, draft.release.pack.settings.customAiProfiles, 'AI profiles');
    draft.update({ aiProfiles });
    return {};
  }),

  command(api.deleteAiProfile, (draft, { id }) => {
    if (!isOwn(draft, id)) throw new Problem('not_found', `The guild has no AI profile "${id}".`);
    const { aiProfiles, roster } = draft.document;
    draft.update({
      aiProfiles: withoutId(aiProfiles, id),
      roster: roster.map((vessel) => (vessel.aiProfileId === id ? { ...vessel, aiProfileId: null } : vessel)),
    });
    return {};
  }),
];
