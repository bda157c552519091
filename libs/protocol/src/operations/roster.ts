import { z } from 'zod';
import { operation } from '../operation.js';
import { contentId } from '../values.js';
import { guildView, lineupSlot } from '../views.js';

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
  problems: ['not_found', 'relic_in_use', 'retired'],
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
  input: z.strictObject({ lineup: z.array(lineupSlot).min(1).max(100) }),
  output: guildView,
  problems: ['not_found', 'lineup_not_ready', 'retired'],
});
