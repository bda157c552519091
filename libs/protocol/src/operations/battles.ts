import { z } from 'zod';
import { eventLog } from '../event-log.js';
import { LIMITS } from '../limits.js';
import { operation } from '../operation.js';
import { contentId, nothing, pageSize, timestamp, uuid } from '../values.js';
import { battleView, unitReport } from '../views.js';

export const startBattle = operation({
  name: 'battles.start',
  summary: 'Fight an encounter with the current lineup',
  description: 'Pays the cost and queues the battle. The push `battle.settled` follows.',
  method: 'POST',
  path: '/v1/battles',
  cost: 10,
  status: 202,
  input: z.strictObject({
    encounterId: contentId,
    live: z.boolean().optional().describe('The player steers it, in turns or in real time.'),
  }),
  output: battleView,
  problems: [
    'not_found',
    'locked',
    'sold_out',
    'lineup_not_ready',
    'retired',
    'no_room',
    'insufficient_holdings',
    'in_use',
    'too_many_pending',
  ],
});

export const listEncounters = operation({
  name: 'encounters.list',
  summary: 'List the encounters that are open now',
  method: 'GET',
  path: '/v1/encounters',
  bootstrap: true,
  input: nothing,
  output: z.object({
    encounters: z.array(
      z.object({
        id: z.string(),
        locked: z
          .boolean()
          .describe("The guild does not meet its `requires`. A campaign's order is in `campaigns.list`."),
        cleared: z.boolean(),
        endsAt: timestamp.nullable().describe('When its calendar closes it.'),
        paidWinsLeft: z.int().nullable().describe('Null if every win pays.'),
        resetsAt: timestamp.nullable().describe('When the paid wins renew.'),
      }),
    ),
  }),
});

export const getBattle = operation({
  name: 'battles.get',
  summary: 'Read a battle, or wait for its outcome',
  method: 'GET',
  path: '/v1/battles/:id',
  input: z.strictObject({
    id: uuid,
    wait: z.number().min(0).default(0).describe(`Seconds to wait until it has settled; ${LIMITS.waitSeconds} at most.`),
  }),
  output: battleView,
  unfinished: ({ status }) => status === 'queued' || status === 'live',
  problems: ['not_found'],
});

export const listBattles = operation({
  name: 'battles.list',
  summary: "List the guild's battles, newest first",
  method: 'GET',
  path: '/v1/battles',
  cost: 4,
  input: z.strictObject({
    side: z
      .enum(['a', 'b', 'both'])
      .default('a')
      .describe('`a` lists the battles that it began, and `b` those that others began against it.'),
    before: uuid.optional().describe('The `next` of the previous page.'),
    limit: pageSize,
  }),
  output: z.object({ battles: z.array(battleView), next: z.uuid().nullable() }),
});

export const getReplay = operation({
  name: 'battles.replay',
  summary: "Read a battle's event log",
  method: 'GET',
  path: '/v1/battles/:id/replay',
  immutable: true,
  cost: 8,
  input: z.strictObject({ id: uuid }),
  output: eventLog,
  problems: ['not_found', 'no_replay'],
});

export const getReport = operation({
  name: 'battles.report',
  summary: 'Read what each unit did and suffered in a battle',
  method: 'GET',
  path: '/v1/battles/:id/report',
  immutable: true,
  cost: 8,
  input: z.strictObject({ id: uuid }),
  output: z.object({
    winner: z.enum(['a', 'b', 'draw']),
    ticks: z.int(),
    units: z.array(unitReport).describe("In the order of the replay's units."),
  }),
  problems: ['not_found', 'no_replay'],
});
