import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { operation } from '../operation.js';
import { contentId, done, text, timestamp, uuid } from '../values.js';
import { listing, listOf, releaseHash } from './values.js';

const share = z.number().describe('From 0 to 1; a draw counts as half a win.');
const winner = z.enum(['a', 'b', 'draw']);

const balanceReport = z
  .object({
    battles: z.int(),
    timeouts: z.int().describe('Battles that ran out of time.'),
    meanSeconds: z.number(),
    durations: z.array(z.object({ fromSeconds: z.number(), battles: z.int() })),
    relics: z
      .array(
        z.object({
          id: z.string(),
          name: z.string(),
          rarity: z.string(),
          winRate: share,
          rating: z.int().describe('On the Elo scale, where 1500 wins half of its battles.'),
          low: z.int().describe('With `high`, the 95% interval.'),
          high: z.int(),
          meanSeconds: z.number(),
          timeouts: z.int(),
          against: z.array(z.number().nullable()).describe('Its win rate against each relic, in this order.'),
          verdict: z.enum(['dominant', 'useless']).nullable().describe('It beats, or loses to, every other relic.'),
        }),
      )
      .describe('The strongest first.'),
  })
  .meta({ id: 'BalanceReport' });

const comparison = z.object({ id: z.string(), name: z.string(), battles: z.int(), before: share, after: share });

const refightReport = z
  .object({
    battles: z.int().describe('Those that were fought to their end under both releases.'),
    failed: z.int().describe('Battles that end in an error under the new release, as when a formula divides by zero.'),
    skipped: z
      .int()
      .describe('Battles that one of the releases cannot begin, as when it lacks a relic or an encounter.'),
    unfought: z
      .array(
        z.object({ status: z.enum(['failed', 'skipped']), cause: z.string(), battles: z.int(), exampleId: z.uuid() }),
      )
      .describe('Why battles failed or were skipped: up to 20 causes of each, the commonest first.'),
    flipped: z.int(),
    secondsBefore: z.number(),
    secondsAfter: z.number(),
    relics: z
      .array(comparison)
      .describe('The win rate of teams that field it against teams that do not; the greatest gain first.'),
    newRelics: z
      .array(comparison)
      .describe('The same for battles that a relic joins only under the new release. `before` is its side without it.'),
    encounters: z.array(comparison).describe("The players' win rate."),
    flips: z.array(z.object({ id: z.uuid(), before: winner, after: winner })).describe('The newest 100.'),
  })
  .meta({ id: 'RefightReport' });

export type BalanceReport = z.infer<typeof balanceReport>;
export type RefightReport = z.infer<typeof refightReport>;

const run = z
  .object({
    id: z.uuid(),
    kind: z.enum(['balance', 'refight']),
    release: z.string(),
    base: z.string().nullable().describe('For a re-fight, the release that was live.'),
    status: z.enum(['running', 'done', 'failed']),
    failure: z.string().nullable(),
    battles: z.int(),
    fought: z.int(),
    seconds: z.number(),
    operator: z.string(),
    createdAt: timestamp,
  })
  .meta({ id: 'LabRun' });

export const startBalance = operation({
  name: 'admin.lab.balance',
  summary: 'Sweep the match-ups of a release',
  method: 'POST',
  path: '/v1/admin/lab/balance',
  role: 'designer',
  status: 202,
  input: z.strictObject({
    release: releaseHash.optional().describe('By default the live one.'),
    rounds: z.int().min(1).max(10_000).default(25).describe('Line-ups for each pair of relics; each is fought twice.'),
    clock: z.enum(['realtime', 'tactics']).default('realtime'),
    teamSize: z.int().min(1).max(50).optional().describe("By default the pack's `lineupSize`."),
    relicIds: z.array(contentId).max(1000).optional().describe('By default all.'),
    seed: text(1, 128).default('balance'),
  }),
  output: run,
  problems: ['not_found', 'too_many_pending'],
});

export const startRefight = operation({
  name: 'admin.lab.refight',
  summary: 'Re-fight the latest real battles under a release, and compare with the live one',
  method: 'POST',
  path: '/v1/admin/releases/:hash/refight',
  role: 'designer',
  status: 202,
  input: z.strictObject({ hash: releaseHash, battles: z.int().min(1).max(LIMITS.refightBattles).default(10_000) }),
  output: run,
  problems: ['not_found', 'too_many_pending'],
});

export const listRuns = operation({
  name: 'admin.lab.list',
  summary: 'List sweeps and re-fights, newest first',
  method: 'GET',
  path: '/v1/admin/lab',
  role: 'viewer',
  input: z.strictObject({ release: releaseHash.optional(), kind: run.shape.kind.optional(), ...listing(uuid) }),
  output: listOf(run),
});

export const getRun = operation({
  name: 'admin.lab.get',
  summary: "Read a run's progress and, once it is done, its report",
  method: 'GET',
  path: '/v1/admin/lab/:id',
  role: 'viewer',
  input: z.strictObject({ id: uuid }),
  output: run.extend({ balance: balanceReport.optional(), refight: refightReport.optional() }),
  problems: ['not_found'],
});

export const deleteRun = operation({
  name: 'admin.lab.delete',
  summary: 'Stop a run, and forget it',
  method: 'DELETE',
  path: '/v1/admin/lab/:id',
  role: 'designer',
  input: z.strictObject({ id: uuid }),
  output: done,
  problems: ['not_found'],
});
