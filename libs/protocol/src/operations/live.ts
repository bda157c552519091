// Battles that players steer.
import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { liveCommand, liveState, liveUpdate } from '../live-views.js';
import { operation } from '../operation.js';
import { done, nothing, timestamp, uuid } from '../values.js';
import { battleView } from '../views.js';

const cursor = z.int32().min(0);
const clock = z.enum(['realtime', 'tactics']);

const challenge = z
  .object({ id: z.uuid(), challengerId: z.uuid(), opponentId: z.uuid(), clock, expiresAt: timestamp })
  .meta({ id: 'Challenge' });

export const getLiveState = operation({
  name: 'live.state',
  summary: 'Read a live battle as this side sees it, with the events since a cursor',
  method: 'GET',
  path: '/v1/battles/:id/live',
  input: z.strictObject({
    id: uuid,
    cursor: cursor.default(0),
    wait: z.number().min(0).default(0).describe(`Seconds to wait for a new event; ${LIMITS.waitSeconds} at most.`),
  }),
  output: liveState,
  unfinished: ({ events, winner }) => events.length === 0 && winner === null,
  problems: ['not_found', 'battle_voided'],
});

export const listLegalActions = operation({
  name: 'live.actions',
  summary: 'List the commands that would be accepted now, with their costs and targets',
  method: 'GET',
  path: '/v1/battles/:id/actions',
  input: z.strictObject({ id: uuid }),
  output: z.object({
    turn: z.int(),
    actions: z.array(
      z.object({
        type: z.string(),
        unit: z.int().optional(),
        abilityId: z.string().optional(),
        costs: z.record(z.string(), z.number()).describe('By pool. A move costs this for each step.'),
        targets: z.array(z.int()),
        cells: z.array(z.object({ x: z.number(), y: z.number(), steps: z.int().optional() })),
      }),
    ),
  }),
  problems: ['not_found', 'battle_voided'],
});

export const sendLiveCommand = operation({
  name: 'live.command',
  summary: 'Give an order in a live battle',
  description: 'It is stored before it is answered. A refusal changes nothing, and its `check` names what failed.',
  method: 'POST',
  path: '/v1/battles/:id/commands',
  input: z.strictObject({
    id: uuid,
    command: liveCommand,
    turn: cursor
      .optional()
      .describe('The `turn` that the player saw. If it has passed, the command is refused as `stale`.'),
  }),
  output: liveUpdate,
  problems: ['not_found', 'illegal_command', 'battle_voided'],
});

export const challengeGuild = operation({
  name: 'live.challenge',
  summary: 'Challenge another guild to a live battle, with the current lineup',
  description:
    "Nothing is at stake. It replaces the guild's last challenge. The push `battle.started` tells of its acceptance.",
  method: 'POST',
  path: '/v1/battles/challenges',
  cost: 10,
  status: 201,
  input: z.strictObject({ opponentId: uuid, clock: clock.default('tactics') }),
  output: challenge,
  problems: ['no_opponent', 'forbidden', 'muted', 'lineup_not_ready', 'retired'],
});

export const listChallenges = operation({
  name: 'live.challenges',
  summary: 'List the latest open challenges to this guild',
  method: 'GET',
  path: '/v1/battles/challenges',
  input: nothing,
  output: z.object({ challenges: z.array(challenge) }),
});

export const acceptChallenge = operation({
  name: 'live.accept',
  summary: 'Accept a challenge, with the current lineup',
  description: "The battle has the challenge's id. The guild that accepts is side `a`.",
  method: 'POST',
  path: '/v1/battles/challenges/:id/accept',
  cost: 12,
  status: 202,
  input: z.strictObject({ id: uuid }),
  output: battleView,
  problems: ['not_found', 'lineup_not_ready', 'retired', 'too_many_pending'],
});

export const dropChallenge = operation({
  name: 'live.dropChallenge',
  summary: 'Decline or withdraw a challenge',
  method: 'DELETE',
  path: '/v1/battles/challenges/:id',
  input: z.strictObject({ id: uuid }),
  output: done,
  problems: ['not_found'],
});
