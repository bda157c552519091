import { z } from 'zod';
import { operation } from '../operation.js';
import { contentId, displayName } from '../values.js';
import { guildView, lineup } from '../views.js';

export const getRoster = operation({
  name: 'roster.get',
  summary: 'List the vessels and the lineup',
  method: 'GET',
  path: '/v1/roster',
  input: z.strictObject({}),
  output: guildView.pick({ roster: true, lineup: true }),
});

export const listRelics = operation({
  name: 'relics.list',
  summary: 'List the relics',
  method: 'GET',
  path: '/v1/relics',
  input: z.strictObject({}),
  output: guildView.pick({ relics: true }),
});

export const equipRelic = operation({
  name: 'roster.equip',
  summary: 'Give a vessel a relic',
  description: 'The relic that it carried goes back to the inventory.',
  method: 'PUT',
  path: '/v1/roster/:vesselId/relic',
  input: z.strictObject({ vesselId: contentId, relicId: contentId }),
  output: guildView,
  problems: ['not_found', 'in_use', 'retired'],
});

export const unequipRelic = operation({
  name: 'roster.unequip',
  summary: "Put a vessel's relic back in the inventory",
  method: 'DELETE',
  path: '/v1/roster/:vesselId/relic',
  input: z.strictObject({ vesselId: contentId }),
  output: guildView,
  problems: ['not_found'],
});

export const setLineup = operation({
  name: 'roster.setLineup',
  summary: 'Choose who fights, and where they stand',
  method: 'PUT',
  path: '/v1/roster/lineup',
  input: z.strictObject({ lineup }),
  output: guildView,
  problems: ['not_found', 'lineup_not_ready', 'retired'],
});

export const recruitVessel = operation({
  name: 'roster.recruit',
  summary: 'Recruit a vessel',
  method: 'POST',
  path: '/v1/roster',
  input: z.strictObject({ vesselId: contentId }),
  output: guildView,
  problems: ['not_found', 'not_offered', 'already_there', 'no_room', 'insufficient_holdings', 'in_use'],
});

export const dismissVessel = operation({
  name: 'roster.dismiss',
  summary: 'Dismiss a vessel that is not in the lineup',
  description: 'Its relic and items go back to the inventory. Its perks are lost.',
  method: 'DELETE',
  path: '/v1/roster/:vesselId',
  input: z.strictObject({ vesselId: contentId }),
  output: guildView,
  problems: ['not_found', 'in_use'],
});

export const upgradeRelic = operation({
  name: 'relics.upgrade',
  summary: "Use up spare copies to raise a relic's level",
  description: 'The level holds for every copy. One copy always stays.',
  method: 'POST',
  path: '/v1/relics/:relicId/upgrade',
  input: z.strictObject({ relicId: contentId }),
  output: guildView,
  problems: ['not_found', 'not_offered', 'in_use', 'insufficient_holdings'],
});

const name = displayName(1, 32);

export const saveLineup = operation({
  name: 'roster.saveLineup',
  summary: 'Save a lineup under a name',
  method: 'PUT',
  path: '/v1/roster/lineups/:name',
  input: z.strictObject({ name, lineup: lineup.optional().describe('By default the current one.') }),
  output: guildView,
  problems: ['not_found', 'lineup_not_ready', 'no_room'],
});

export const useLineup = operation({
  name: 'roster.useLineup',
  summary: 'Make a saved lineup the current one',
  method: 'POST',
  path: '/v1/roster/lineups/:name/use',
  input: z.strictObject({ name }),
  output: guildView,
  problems: ['not_found', 'lineup_not_ready'],
});

export const deleteLineup = operation({
  name: 'roster.deleteLineup',
  summary: 'Delete a saved lineup',
  method: 'DELETE',
  path: '/v1/roster/lineups/:name',
  input: z.strictObject({ name }),
  output: guildView,
  problems: ['not_found'],
});
