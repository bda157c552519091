import { availableParallelism } from 'node:os';
import { Injectable } from '@nestjs/common';
import { ActorRuntime } from '#actors';
import type { PastBattle, SweepPart } from '#lab';
import { LabQueue, OCCASIONAL_THREAD, repeat } from '#platform';
import { Game, gameThreads, type Threads } from '#server';
import { ENGINE_VERSION } from '#sim';
import { Database } from '#store';
import { sharedPacks } from '../fighter.js';
import { describeFailure } from '../settlement.js';
import type { Explanation } from './explain.js';
import { explainerKind } from './explainer.js';
import type { Task } from './thread.js';

const FEED_MS = 500;
const PARTS_PER_FEED = 64;
const OVERDUE_SECONDS = 30;
const NICENESS = 10;

/** Runs the parts of sweeps and re-fights on low-priority threads, so that players' battles come first. */
@Injectable()
export class LabWorker {
  private readonly packs: ReturnType<typeof sharedPacks>;
  private readonly threads: Threads<Task, object>;
  /** Explanations run at normal priority, since an operator is waiting for each. */
  private readonly explainer: Threads<Task, object>;
  private running: { stop(): Promise<void> }[] = [];
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly queue: LabQueue,
    runtime: ActorRuntime,
    game: Game,
  ) {
    const thread = new URL('./thread.js', import.meta.url);
    this.explainer = gameThreads(game, thread, OCCASIONAL_THREAD);
    this.threads = gameThreads(game, thread, {
      minThreads: 0,
      maxThreads: availableParallelism(),
      idleTimeout: 10_000,
      niceIncrement: NICENESS,
    });
    runtime.register(
      explainerKind(
        database,
        async (hash, question) =>
          (await this.explainer.run({ release: await this.packs(hash), question })) as Explanation,
      ),
    );
    this.packs = sharedPacks(database, game);
  }

  onApplicationBootstrap(): void {
    this.running = [
      this.queue.consume(availableParallelism() + 1, (key) => this.work(key)),
      repeat('Feeding the lab', FEED_MS, () => this.feed()),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await Promise.all([this.threads.destroy(), this.explainer.destroy(), ...this.running.map((part) => part.stop())]);
  }

  /**
   * Tops up the queue, and queues lost jobs again. The queue stays short, so that runs take turns and a stopped one
   * leaves few jobs.
   */
  private async feed(): Promise<void> {
    if (!(await this.database.labPart.findFirst({ where: { finishedAt: null }, select: { number: true } }))) return;
    const counts = await this.queue.counts();
    if (!counts || counts.waiting >= PARTS_PER_FEED) return;
    const seconds = await this.queue.lostAfterSeconds(OVERDUE_SECONDS);
    const parts = await this.database.query<{ runId: string; number: number }[]>`
      UPDATE lab_parts SET queued_at = now() WHERE (run_id, number) IN (
        SELECT run_id, number FROM lab_parts
        WHERE finished_at IS NULL AND (queued_at IS NULL OR queued_at < now() - make_interval(secs => ${seconds}))
        ORDER BY number LIMIT ${PARTS_PER_FEED - counts.waiting} FOR UPDATE SKIP LOCKED)
      RETURNING run_id AS "runId", number`;
    for (const part of parts) await this.queue.add(part);
  }

  private async work(key: { runId: string; number: number }): Promise<void> {
    const { labPart, labRun } = this.database;
    const part = await labPart.findFirst({ where: { ...key, finishedAt: null }, include: { run: true } });
    // Prisma reads the run in a second query, and an operator may have deleted it by then.
    if (!part?.run) return;
    const { release, base } = part.run;
    const input = part.task as unknown as SweepPart & { ids: string[] };
    const rest = base
      ? { base: await this.packs(base), battles: await this.pastBattles(input.ids, base) }
      : { part: input };
    const task = { release: await this.packs(release), ...rest };
    const outcome = await this.threads.run(task).then((result) => ({ result }), describeFailure);
    if (typeof outcome !== 'string') {
      await labPart.updateMany({ where: key, data: { ...outcome, finishedAt: new Date() } });
    } else if (this.stopping) {
      await labPart.updateMany({ where: key, data: { queuedAt: null } });
    } else {
      await labRun.updateMany({ where: { id: key.runId }, data: { failure: outcome } });
      await labPart.updateMany({ where: { runId: key.runId, finishedAt: null }, data: { finishedAt: new Date() } });
    }
  }

  private pastBattles(ids: string[], base: string): Promise<PastBattle[]> {
    return this.database.query`
      SELECT id, input, seed, encounter_id AS "encounterId", terms -> 'overlayIds' AS "overlayIds",
        world_id IS NOT NULL AS "isOnMap",
        CASE WHEN release = ${base} AND engine_version = ${ENGINE_VERSION}
          THEN json_build_object('winner', winner, 'ticks', ticks) END AS known
      FROM battles WHERE id = ANY (${ids}::uuid[]) ORDER BY id DESC`;
  }
}
