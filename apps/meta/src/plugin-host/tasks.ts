// Tasks wait in the outbox, where any meta process may claim them. A claim is a lease, so a crash only delays one.
import { describeError, retryTime, TASK } from '#actors';
import { HOUR_MS } from '#content';
import type { Contract } from '#contract';
import { log, now } from '#platform';
import { LIMITS } from '#protocol';
import type { Task } from '#server';
import { withDeadline } from './adapter.js';
import { outsideActors, ServerContext } from './contexts/server-context.js';
import { type Scope, type Scopes, storedOps } from './scope.js';

/**
 * How many tasks of one kind run at once. The limit is for each kind, so that a service which is down delays no other.
 */
const AT_ONCE = 16;
const CLAIM_MS = 2 * LIMITS.taskSeconds * 1000;
const LONGEST_PAUSE_MS = HOUR_MS;

interface Claimed {
  readonly id: bigint;
  readonly input: string;
  readonly tries: number;
}

class TaskContext extends ServerContext {
  readonly taskId: string;
  readonly attempt: number;
  readonly signal = AbortSignal.timeout(LIMITS.taskSeconds * 1000);

  constructor(scope: Scope, { id, tries }: Claimed) {
    super(scope, outsideActors(scope), true);
    [this.taskId, this.attempt] = [`${id}`, tries];
  }

  protected override get requestKey(): string {
    return `task.${this.taskId}`;
  }
}

/** Runs the tasks of one kind. */
export class TaskRunner {
  private readonly running = new Set<Promise<void>>();
  private claiming: Promise<void> | undefined;
  private mayHaveMore = false;
  private stopped = false;

  constructor(
    private readonly scope: Scope,
    private readonly op: string,
    private readonly task: Task<Contract>,
  ) {}

  /** Starts the due tasks, up to the concurrency limit. */
  wake(): void {
    this.mayHaveMore = true;
    if (this.stopped || this.claiming || this.running.size >= AT_ONCE) return;
    this.claiming = this.claim()
      .catch((error: unknown) => log.debug({ err: error, op: this.op }, 'tasks could not be claimed'))
      .finally(() => {
        this.claiming = undefined;
        if (this.mayHaveMore) this.wake();
      });
  }

  /** Resolves when nothing is under way. */
  async idle(): Promise<void> {
    while (this.claiming || this.running.size > 0) await Promise.all([this.claiming, ...this.running]);
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.idle();
  }

  private async claim(): Promise<void> {
    this.mayHaveMore = false;
    const room = AT_ONCE - this.running.size;
    const rows = await this.scope.kernel.database.query<Claimed[]>`
      UPDATE outbox SET tries = tries + 1, due_at = ${new Date(now() + CLAIM_MS)} WHERE id = ANY (ARRAY(
        SELECT id FROM outbox WHERE receiver_kind = ${TASK} AND op = ${this.op} AND parked_at IS NULL AND due_at <= ${new Date(now())}
        ORDER BY due_at LIMIT ${room} FOR UPDATE SKIP LOCKED))
      RETURNING id, input, tries`;
    this.mayHaveMore ||= rows.length === room;
    for (const row of rows) {
      const run = this.run(row)
        .catch((error: unknown) => log.warn({ err: error, op: this.op }, "a task's end could not be stored"))
        .finally(() => {
          this.running.delete(run);
          if (this.mayHaveMore) this.wake();
        });
      this.running.add(run);
    }
  }

  private async run(claimed: Claimed): Promise<void> {
    const { id, input, tries } = claimed;
    const { message } = this.scope.kernel.database;
    try {
      const context = new TaskContext(this.scope, claimed);
      await withDeadline(() => this.task(context as never, JSON.parse(input) as never), LIMITS.taskSeconds);
    } catch (error) {
      const parks = tries >= LIMITS.taskTries;
      const next = parks
        ? { parkedAt: new Date(now()), dueAt: new Date(0) }
        : { dueAt: retryTime(tries, LONGEST_PAUSE_MS) };
      this.scope.log[parks ? 'error' : 'warn'](
        { err: error, op: this.op, tries },
        parks ? 'a task is parked' : 'a task failed',
      );
      await message.updateMany({ where: { id, tries }, data: { error: describeError(error), ...next } });
      return;
    }
    await message.deleteMany({ where: { id } });
  }
}

export const taskRunners = ({ all }: Scopes): TaskRunner[] =>
  all.flatMap((scope) =>
    Object.entries(scope.plugin.tasks ?? {}).map(
      ([name, task]) => new TaskRunner(scope, storedOps.task(scope.plugin, name), task),
    ),
  );
