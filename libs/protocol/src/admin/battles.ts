import { z } from 'zod';
import { getReplay as playersReplay } from '../operations/battles.js';
import { operation } from '../operation.js';
import { nothing, timestamp, uuid } from '../values.js';
import { battleView } from '../views.js';
import { listing, listOf, optionalReason } from './values.js';

const battle = battleView
  .extend({
    guildName: z.string().nullable(),
    defenderName: z.string().nullable(),
    opponentName: z.string().describe('Side `b`: a guild, an encounter, or a monster or place on the map.'),
    failure: z.string().nullable(),
    retryId: z.uuid().nullable().describe('The battle that was begun in place of this failed one.'),
    worldId: z.uuid().nullable().describe('Set for a fight on the map.'),
  })
  .meta({ id: 'OperatorBattle' });

export const listBattles = operation({
  name: 'admin.battles.list',
  summary: 'List battles, newest first',
  method: 'GET',
  path: '/v1/admin/battles',
  role: 'viewer',
  input: z.strictObject({
    guildId: uuid.optional().describe('Those that it began, and those against its defence.'),
    status: battleView.shape.status.optional(),
    ...listing(uuid),
  }),
  output: listOf(battle),
});

export const getBattle = operation({
  name: 'admin.battles.get',
  summary: 'Read a battle, with the names and colours of its release',
  method: 'GET',
  path: '/v1/admin/battles/:id',
  role: 'viewer',
  input: z.strictObject({ id: uuid }),
  output: z.object({
    battle,
    explainable: z.boolean().describe('It was fought by the engine version that is running.'),
    names: z.record(z.string(), z.string()).describe('By kind and id, as in `relics.iron-pike`.'),
    colors: z.record(z.string(), z.string()).describe('By damage type.'),
    polarities: z.record(z.string(), z.string()).describe('By effect.'),
    tags: z.record(z.string(), z.array(z.string())).describe('By relic.'),
  }),
  problems: ['not_found'],
});

export const getReplay = operation({
  name: 'admin.battles.replay',
  summary: "Read a battle's event log and the report of each unit",
  method: 'GET',
  path: '/v1/admin/battles/:id/replay',
  role: 'viewer',
  input: z.strictObject({ id: uuid }),
  output: z.object({ log: playersReplay.output, report: z.array(z.custom<object>().meta({ type: 'object' })) }),
  problems: ['not_found', 'no_replay'],
});

const channels = z.record(z.string(), z.number());

export const explainHit = operation({
  name: 'admin.battles.explain',
  summary: 'Explain one hit, stage by stage',
  description: 'The battle is fought again, so it must be of the running engine version.',
  method: 'GET',
  path: '/v1/admin/battles/:id/hits/:event',
  role: 'viewer',
  input: z.strictObject({
    id: uuid,
    event: z.int32().min(0).describe("The place of a `damage` or `miss` in the log's events."),
  }),
  output: z.object({
    outcome: z.string(),
    stages: z.array(
      z.object({
        id: z.string(),
        formula: z.string(),
        result: z.union([z.number(), z.boolean()]).nullable(),
        channels,
      }),
    ),
    factor: z.number().describe('What empowering effects and overtime multiplied it by, after the stages.'),
    channels,
  }),
  problems: ['not_found', 'no_replay'],
});

export const retryBattle = operation({
  name: 'admin.battles.retry',
  summary: 'Fight a failed battle again',
  description: 'A new battle, free of cost, with the same teams, seed and stakes under the live release.',
  method: 'POST',
  path: '/v1/admin/battles/:id/retry',
  role: 'support',
  status: 202,
  input: z.strictObject({ id: uuid, reason: optionalReason }),
  output: battleView,
  problems: ['not_found', 'already_there', 'retired', 'too_many_pending'],
});

export const listQueues = operation({
  name: 'admin.queues.list',
  summary: 'Show what waits in each queue',
  method: 'GET',
  path: '/v1/admin/queues',
  role: 'viewer',
  input: nothing,
  output: z.object({
    backend: z.enum(['memory', 'Redis']),
    queues: z.array(
      z.object({
        name: z.string(),
        battles: z.int().describe('Yet to be fought, as PostgreSQL has it.'),
        oldestAt: timestamp.nullable(),
        jobs: z.object({ waiting: z.int(), active: z.int() }).nullable().describe('Null while Redis is away.'),
      }),
    ),
    messages: z.int().describe('Messages between actors that are under way.'),
    parked: z.int().describe('Messages whose rule kept failing, which wait for an operator.'),
  }),
});

const line = z.array(z.number().nullable());

const health = z
  .object({
    sampledAt: timestamp.nullable().describe('When a process last stored its figures, if one did in the last minute.'),
    isCurrent: z.boolean().describe('False if the latest figures are missing, so that the rest may be out of date.'),
    processes: z.array(z.object({ role: z.string(), count: z.int() })).describe('Those that run, for every role.'),
    failing: z
      .array(z.object({ condition: z.string(), processes: z.int() }))
      .describe('The conditions of `/readyz` that fail.'),
    requests: z.int().describe("Players' requests in the last minute."),
    errors: z
      .array(z.object({ op: z.string(), code: z.string(), count: z.int() }))
      .describe('Those that the server failed to carry out, the commonest first.'),
  })
  .meta({ id: 'Health' });

export const getOverview = operation({
  name: 'admin.overview.get',
  summary: 'Read the figures of the whole deployment over time',
  method: 'GET',
  path: '/v1/admin/overview',
  role: 'viewer',
  input: z.strictObject({ minutes: z.int().min(1).max(1440).default(15) }),
  output: z.object({
    times: z.array(z.int()).describe('Unix seconds; every line has one value for each.'),
    health,
    activePlayers: line.describe('Guilds that made a request in the minute before.'),
    sockets: line,
    battlesPerSecond: line,
    failuresPerSecond: line,
    requestsPerSecond: line.describe("Players' requests, whatever their answer."),
    errorsPerSecond: line.describe('Those answered with a status of 500 or more.'),
    medianMs: line,
    slowMs: line.describe('The 99th percentile.'),
    queueDepth: line,
    queueAgeSeconds: line,
    currencies: z.array(
      z.object({
        id: z.string(),
        sourcesPerMinute: line,
        sinksPerMinute: line,
        reasons: z.array(z.object({ reason: z.string(), amount: z.number().describe('Negative for a sink.') })),
      }),
    ),
  }),
});
