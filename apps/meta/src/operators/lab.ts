// Sweeps and re-fights. The operators' actor divides a run into parts, workers fight them, and a report is summed when it is read.
import { v7 as timeOrderedId } from 'uuid';
import { writer } from '#actors';
import { balanceReport, type Matchup, planSweep, refightReport, type Refought } from '#lab';
import { LIMITS, type OutputOf, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { paged } from '#server';
import type { Database, Prisma } from '#store';
import type { Releases } from '../releases/releases.js';
import { commandWithLookup, type Handler, type OperatorDraft, query } from './context.js';

const BATTLES_PER_PART = 200;

type Run = Prisma.LabRunGetPayload<object>;
type RunView = OutputOf<typeof admin.startBalance>;

interface Plan extends Pick<Run, 'kind' | 'release' | 'base'> {
  readonly tasks: readonly { readonly battles: number }[];
}

const insertRun = writer<Omit<Run, 'failure'> & Pick<Plan, 'tasks'>>({
  columns: {
    id: 'uuid',
    kind: 'text',
    release: 'text',
    base: 'text',
    battles: 'int',
    operator: 'text',
    createdAt: 'timestamptz',
    tasks: 'jsonb',
  },
  sql: (source) => [
    `INSERT INTO lab_runs (id, kind, release, base, battles, operator, created_at)
     SELECT id, kind, release, base, battles, operator, "createdAt" FROM ${source}`,
    `INSERT INTO lab_parts (run_id, number, battles, task)
     SELECT id, number, (task -> 'battles')::int, task
     FROM ${source}, jsonb_array_elements(tasks) WITH ORDINALITY AS parts (task, number)`,
  ],
});

const deleteRun = writer<{ id: string }>({
  columns: { id: 'uuid' },
  sql: (source) => `DELETE FROM lab_runs WHERE id IN (SELECT id FROM ${source})`,
});

function view(run: Run, fought = 0, finishedAt: Date | null = null): RunView {
  const status = run.failure ? 'failed' : fought === run.battles ? 'done' : 'running';
  const seconds = (+((status !== 'running' && finishedAt) || Date.now()) - +run.createdAt) / 1000;
  return { ...run, kind: run.kind as RunView['kind'], status, fought, seconds, createdAt: run.createdAt.toISOString() };
}

function begin(draft: OperatorDraft, _: unknown, { tasks, ...plan }: Plan) {
  const battles = tasks.reduce((sum, task) => sum + task.battles, 0);
  const run = { ...plan, id: timeOrderedId(), battles, operator: draft.call.by!, createdAt: new Date(draft.now) };
  draft.writes.push(insertRun({ ...run, tasks }));
  draft.audit({ target: plan.release, details: { runId: run.id, battles } });
  return view({ ...run, failure: null });
}

export function lab(database: Database, releases: Releases): Handler[] {
  async function views(runs: Run[]): Promise<RunView[]> {
    const progress = await database.labPart.groupBy({
      by: 'runId',
      where: { runId: { in: runs.map(({ id }) => id) }, finishedAt: { not: null } },
      _sum: { battles: true },
      _max: { finishedAt: true },
    });
    return runs.map((run) => {
      const made = progress.find(({ runId }) => runId === run.id);
      return view(run, made?._sum.battles ?? 0, made?._max.finishedAt);
    });
  }

  async function find(id: string): Promise<RunView> {
    const [run] = await views(await database.labRun.findMany({ where: { id } }));
    if (!run) throw new Problem('not_found', `There is no run ${id}.`);
    return run;
  }

  async function requireRoom(): Promise<void> {
    const running = await database.labPart.groupBy({ by: 'runId', where: { finishedAt: null } });
    if (running.length < LIMITS.labRuns) return;
    throw new Problem('too_many_pending', `${LIMITS.labRuns} runs are under way. Wait for one, or stop it.`);
  }

  return [
    commandWithLookup(
      admin.startBalance,
      async (_, options) => {
        await requireRoom();
        const { hash, pack } = options.release ? await releases.named(options.release) : releases.live;
        return { kind: 'balance', release: hash, base: null, tasks: planSweep(pack, options) };
      },
      begin,
    ),

    commandWithLookup(
      admin.startRefight,
      async (_, { hash, battles }) => {
        await requireRoom();
        const release = (await releases.named(hash)).hash;
        const tasks = await database.query<{ battles: number; ids: string[] }[]>`
          SELECT count(*)::int AS battles, array_agg(id::text) AS ids FROM (
            SELECT id, (row_number() OVER (ORDER BY id DESC) - 1) / ${BATTLES_PER_PART} AS part
            FROM battles WHERE status = 'done' AND NOT live ORDER BY id DESC LIMIT ${battles}) latest
          GROUP BY part ORDER BY part`;
        if (tasks.length === 0) throw new Problem('not_found', 'No battle has been fought yet.');
        return { kind: 'refight', release, base: releases.live.hash, tasks };
      },
      begin,
    ),

    query(admin.listRuns, async (_, { release, kind, cursor, limit }) => {
      const where = { kind, release: { startsWith: release }, id: { lt: cursor } };
      const rows = await database.labRun.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 });
      const [page, next] = paged(rows, limit, ({ id }) => id);
      return { items: await views(page), next };
    }),

    query(admin.getRun, async (_, { id }) => {
      const run = await find(id);
      if (run.status !== 'done') return run;
      const { pack } = await releases.load(run.release);
      const parts = await database.labPart.findMany({
        where: { runId: id },
        orderBy: { number: 'asc' },
        select: { result: true },
      });
      const results: unknown[] = parts.flatMap(({ result }) => result);
      return run.kind === 'balance'
        ? { ...run, balance: balanceReport(pack, results as Matchup[]) }
        : { ...run, refight: refightReport(pack, results as Refought[]) };
    }),

    commandWithLookup(
      admin.deleteRun,
      (_, { id }) => find(id),
      (draft, { id }) => {
        draft.writes.push(deleteRun({ id }));
        draft.audit({ details: { runId: id } });
        return {};
      },
    ),
  ];
}
