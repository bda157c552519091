import { type ActorKind, postMessages } from '#actors';
import { repeat, type RepeatingChore, type Settings } from '#platform';
import type { PresenceChange } from '#server';
import { Rankings } from '../rankings/rankings.js';
import { withDeadline } from './adapter.js';
import { wrapGuilds } from './contexts/guild-context.js';
import { outsideActors, ServerContext } from './contexts/server-context.js';
import { pluginGuildHandlers } from './guild-handlers.js';
import { Hooks } from './hooks.js';
import { jobKind, jobStarts } from './jobs.js';
import { playerDetails, pluginOperatorHandlers } from './operator-handlers.js';
import { personalData } from './personal-data.js';
import { type Kernel, type Scope, Scopes } from './scope.js';
import { readPluginSettings } from './settings.js';
import { sharedKind } from './shared-kinds.js';
import { actorlessKind } from './stateless-kind.js';
import { type TaskRunner, taskRunners } from './tasks.js';

const TASK_POLL_MS = 1000;
const RANKINGS_UPKEEP_MS = 5000;

const serverOf = (scope: Scope) => new ServerContext(scope, outsideActors(scope), true) as never;

/** Runs the game's plugins in a meta process, and gives the kernel what they add to it. */
export class PluginHost {
  readonly hooks: Hooks;
  readonly guildHandlers;
  readonly operatorHandlers;
  readonly kinds: readonly ActorKind<unknown>[];
  readonly personalData;
  readonly playerDetails;
  private readonly scopes: Scopes;
  private readonly tasks: readonly TaskRunner[];
  private readonly stopping = new AbortController();
  private readonly chores: RepeatingChore[] = [];
  private readonly lastRuns: (() => Promise<unknown>)[] = [];

  constructor(kernel: Omit<Kernel, 'wakeTasks' | 'wrapGuilds' | 'rankings' | 'env'>, variables: Settings['variables']) {
    const env = readPluginSettings(kernel.game, variables);
    const rankings = new Rankings(kernel.database);
    const scopes = (this.scopes = new Scopes({
      ...kernel,
      env,
      rankings,
      wakeTasks: () => this.wakeTasks(),
      wrapGuilds: (scope, now, stored) => wrapGuilds(scope, this.hooks, now, stored),
    }));
    const hooks = (this.hooks = new Hooks(scopes));
    this.guildHandlers = pluginGuildHandlers(scopes, hooks);
    this.operatorHandlers = pluginOperatorHandlers(scopes, hooks);
    this.personalData = personalData(scopes);
    this.playerDetails = playerDetails(scopes);
    this.tasks = taskRunners(scopes);
    const shared = scopes.all.flatMap((scope) =>
      (scope.plugin.actors ?? []).map((actor) => sharedKind(scope, hooks, actor)),
    );
    this.kinds = [...shared, jobKind(scopes, hooks), actorlessKind(scopes)].filter(Boolean) as ActorKind<unknown>[];
  }

  async start(): Promise<void> {
    const { all, kernel } = this.scopes;
    const starts = jobStarts(this.scopes);
    if (starts.length > 0) await postMessages(kernel.database, starts);
    for (const scope of all) {
      for (const [name, chore] of Object.entries(scope.plugin.chores ?? {})) {
        const run = async () => chore.run(Object.assign(serverOf(scope), { signal: this.stopping.signal }));
        if (chore.atStart) await run();
        if (chore.atStop)
          this.lastRuns.push(() =>
            run().catch((err: unknown) => scope.log.warn({ err, chore: name }, 'a chore failed at the stop')),
          );
        this.chores.push(repeat(`The chore "${name}" of ${scope.plugin.name}`, chore.everyMs, run));
      }
    }
    this.chores.push(repeat('Following the rankings', RANKINGS_UPKEEP_MS, () => kernel.rankings.upkeep()));
    if (this.tasks.length > 0)
      this.chores.push(repeat('Looking for tasks', TASK_POLL_MS, async () => this.wakeTasks()));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.scopes.kernel.rankings.stop();
    await Promise.all([...this.chores, ...this.tasks].map((part) => part.stop()));
    await Promise.all(this.lastRuns.map((run) => run()));
  }

  /** For tests: runs the chores and the tasks that are due by the game's clock. */
  async runDue(): Promise<void> {
    await Promise.all(this.chores.filter(({ isDue }) => isDue).map((chore) => chore.runNow()));
    this.wakeTasks();
    await Promise.all(this.tasks.map((runner) => runner.idle()));
  }

  /** Has each plugin clear away what is older than this. */
  async clearOld(before: Date): Promise<void> {
    for (const scope of this.scopes.all) {
      try {
        await scope.plugin.clearOld?.(serverOf(scope), before);
      } catch (error) {
        scope.log.error({ err: error }, 'a plugin could not clear away old data');
      }
    }
  }

  async announcePresence(changes: readonly PresenceChange[]): Promise<void> {
    for (const scope of this.scopes.all) {
      await withDeadline(() => scope.plugin.presence?.(serverOf(scope), changes)).catch((error: unknown) =>
        scope.log.error({ err: error }, 'a plugin failed to handle changes of presence'),
      );
    }
  }

  private wakeTasks(): void {
    for (const runner of this.tasks) runner.wake();
  }
}
