import { contentId, goods, guildView, nothing, reason, rewardView, timestamp, uuid, z } from '#contract';

const questView = z
  .object({
    id: z.string(),
    category: z.string().nullable(),
    progress: z.int().describe('It stops at the goal, where the quest can be claimed.'),
    goal: z.int(),
    claimed: z.boolean(),
    locked: z.boolean(),
    resetsAt: timestamp.nullable().describe('When its period ends. Null if it never does.'),
    ...rewardView.shape,
  })
  .meta({ id: 'Quest' });

export type QuestView = z.output<typeof questView>;

const questList = z.object({ quests: z.array(questView) });
const payout = z.object({ rewards: goods, choiceId: z.uuid().nullable(), guild: guildView });

export const list = {
  summary: "List the guild's quests, each after its prerequisites",
  method: 'GET',
  path: '/v1/quests',
  bootstrap: true,
  input: z.strictObject({ includeLocked: z.boolean().default(false) }),
  output: questList,
} as const;

export const claim = {
  summary: "Take a finished quest's reward",
  method: 'POST',
  path: '/v1/quests/:id/claim',
  input: z.strictObject({ id: contentId }),
  output: payout,
  problems: ['not_found', 'not_offered', 'locked', 'quest_unfinished', 'already_claimed', 'no_room'],
} as const;

export const claimAll = {
  summary: 'Take the rewards of all finished quests',
  description: 'It includes those that a claim unlocks. Of the quests that give a choice, it takes one at a time.',
  method: 'POST',
  path: '/v1/quests/claims',
  cost: 2,
  input: nothing,
  output: payout.extend({ questIds: z.array(z.string()) }),
  problems: ['nothing_to_claim', 'no_room'],
} as const;

export const show = {
  summary: "List a guild's quests, locked ones too",
  method: 'GET',
  path: '/v1/admin/players/:guildId/quests',
  role: 'viewer',
  input: z.strictObject({ guildId: uuid }),
  output: questList,
  problems: ['not_found'],
} as const;

export const complete = {
  summary: 'Finish a quest for a guild, even a locked one, so that it can be claimed',
  method: 'POST',
  path: '/v1/admin/players/:guildId/quests/:id/complete',
  role: 'support',
  input: z.strictObject({ guildId: uuid, id: contentId, reason }),
  output: questView,
  problems: ['not_found', 'not_offered', 'already_there', 'already_claimed'],
} as const;
