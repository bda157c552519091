// Perks, items, artifacts and AI.
import { z } from 'zod';
import { operation } from '../operation.js';
import { contentId, done, nothing } from '../values.js';
import { guildView } from '../views.js';

const ids = z.array(contentId).max(32);
const aiSettings = z.record(z.string(), z.unknown()).describe("The fields of a pack's AI profile, without formulas.");

export const teachPerk = operation({
  name: 'roster.teach',
  summary: 'Pay to teach a vessel a perk',
  method: 'POST',
  path: '/v1/roster/:vesselId/perks',
  input: z.strictObject({ vesselId: contentId, perkId: contentId }),
  output: guildView,
  problems: ['not_found', 'not_offered', 'already_there', 'no_room', 'insufficient_holdings', 'in_use'],
});

export const forgetPerk = operation({
  name: 'roster.forget',
  summary: 'Free the slot of a taught perk, with no refund',
  method: 'DELETE',
  path: '/v1/roster/:vesselId/perks/:perkId',
  input: z.strictObject({ vesselId: contentId, perkId: contentId }),
  output: guildView,
  problems: ['not_found'],
});

export const setItems = operation({
  name: 'roster.setItems',
  summary: 'Choose the items that a vessel wears',
  method: 'PUT',
  path: '/v1/roster/:vesselId/items',
  input: z.strictObject({ vesselId: contentId, itemIds: ids }),
  output: guildView,
  problems: ['not_found', 'in_use', 'no_room'],
});

export const setArtifacts = operation({
  name: 'roster.setArtifacts',
  summary: 'Choose the artifacts that the team carries',
  method: 'PUT',
  path: '/v1/roster/artifacts',
  input: z.strictObject({ artifactIds: ids }),
  output: guildView,
  problems: ['not_found', 'in_use', 'no_room'],
});

export const setAi = operation({
  name: 'roster.setAi',
  summary: 'Choose how a vessel fights',
  method: 'PUT',
  path: '/v1/roster/:vesselId/ai',
  input: z.strictObject({ vesselId: contentId, aiProfileId: contentId.nullable() }),
  output: guildView,
  problems: ['not_found'],
});

export const listAiProfiles = operation({
  name: 'roster.aiProfiles',
  summary: "List the guild's own AI profiles",
  method: 'GET',
  path: '/v1/roster/ai-profiles',
  input: nothing,
  output: z.object({ profiles: z.array(z.object({ id: z.string(), settings: aiSettings })) }),
});

export const putAiProfile = operation({
  name: 'roster.putAiProfile',
  summary: "Write an AI profile of the guild's own",
  description: "For this guild it stands in place of the pack's profile of the same id.",
  method: 'PUT',
  path: '/v1/roster/ai-profiles/:id',
  input: z.strictObject({ id: contentId, settings: aiSettings }),
  output: done,
  problems: ['no_room'],
});

export const deleteAiProfile = operation({
  name: 'roster.deleteAiProfile',
  summary: "Delete an AI profile of the guild's own",
  description: "Vessels that used it go back to their relic's.",
  method: 'DELETE',
  path: '/v1/roster/ai-profiles/:id',
  input: z.strictObject({ id: contentId }),
  output: done,
  problems: ['not_found'],
});
