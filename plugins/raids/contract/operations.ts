import { battleView, contentId, goods, guildView, nothing, operation, uuid, z } from '#contract';
import { attackersView, bossView, raidView } from './views.js';

const ofRaid = z.strictObject({ raidId: contentId });

export const list = operation({
  name: 'raids.list',
  summary: "List the raids, with the alliance's bosses",
  method: 'GET',
  path: '/v1/raids',
  bootstrap: true,
  cost: 3,
  input: nothing,
  output: z.object({ raids: z.array(raidView) }),
});

export const get = operation({
  name: 'raids.get',
  summary: 'Read a raid, with the damage and the share of each attacker',
  method: 'GET',
  path: '/v1/raids/:raidId',
  cost: 3,
  input: ofRaid,
  output: raidView.extend({ attackers: attackersView }),
  problems: ['not_found'],
});

export const attack = {
  name: 'raids.attack',
  summary: "Fight the alliance's boss with the current lineup",
  description: 'The damage that the lineup deals counts whether it wins or not.',
  method: 'POST',
  path: '/v1/raids/:raidId/battles',
  cost: 20,
  status: 202,
  input: ofRaid,
  output: battleView,
  problems: [
    'not_found',
    'locked',
    'no_alliance',
    'raid_closed',
    'boss_defeated',
    'raided_elsewhere',
    'no_attempts',
    'no_room',
    'lineup_not_ready',
    'insufficient_holdings',
    'too_many_pending',
  ],
} as const;

export const claim = {
  name: 'raids.claim',
  summary: "Take the guild's rewards for a boss that has fallen",
  description: 'What is not claimed by the end of the period is mailed, as is the share of a boss that survived.',
  method: 'POST',
  path: '/v1/raids/:raidId/claim',
  input: ofRaid,
  output: z.object({ rewards: goods, choiceId: z.uuid().nullable(), guild: guildView }),
  problems: ['not_found', 'not_earned', 'already_claimed', 'no_room'],
} as const;

export const inspect = operation({
  name: 'admin.raids.get',
  summary: "Read an alliance's boss, with its attackers",
  method: 'GET',
  path: '/v1/admin/raids/:raidId/alliances/:allianceId',
  role: 'viewer',
  input: z.strictObject({
    raidId: contentId,
    allianceId: uuid,
    number: z.int32().min(1).optional().describe('By default the last boss that the alliance has hurt.'),
  }),
  output: bossView.extend({ attackers: attackersView }),
  problems: ['not_found'],
});
