import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from '#actors';
import { loadParts, type Project } from '#cli';
import { MetaModule } from '#meta';
import { now, serve, type Server, type Settings } from '#platform';
import type { Game } from '#server';
import { Database, migratePlugins } from '#store';
import { WorldModule } from '#world';

const POLL_MS = 5;
/** Longer than a task may take. */
const SETTLE_SECONDS = 45;

interface Backlog {
  /** Changes whenever a message is sent, handled, tried or parked. */
  readonly outbox: string;
  /** Those that a worker has yet to fight. */
  readonly battles: number;
}

/** One run of a server, from its start to its stop. */
export class Instance {
  readonly database: Database;
  private isStopped = false;

  private constructor(
    readonly game: Game,
    private readonly server: Server,
  ) {
    this.database = server.app.get(Database);
  }

  static async start({ game, content }: Project, settings: Settings, port: number): Promise<Instance> {
    const parts = await loadParts(game, settings.roles, { content });
    await migratePlugins(settings.databaseUrl, game.plugins);
    return new Instance(game, await serve(settings, port, parts));
  }

  get port(): number {
    return this.server.port;
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.server.close();
  }

  /** Does all that is due, and all that follows from it. */
  async settle(): Promise<void> {
    const giveUp = new AbortController();
    const late = sleep(SETTLE_SECONDS * 1000, undefined, { signal: giveUp.signal }).then(() => this.failToSettle());
    await Promise.race([this.runUntilQuiet(giveUp.signal), late]).finally(() => giveUp.abort());
  }

  /** The next time at which a timer, a job, another try, a ban's end or a release falls due. */
  async nextDueTime(after: number): Promise<number> {
    const time = new Date(after);
    const [{ at }] = await this.database.query<[{ at: Date | null }]>`
      SELECT min(at) AS at FROM (
        SELECT greatest(due_at, retry_at) AS at FROM outbox WHERE parked_at IS NULL
        UNION ALL SELECT until FROM bans
        UNION ALL SELECT at FROM activations WHERE position IS NULL) times
      WHERE at > ${time}`;
    return at?.getTime() ?? Infinity;
  }

  /** Some messages must go on waiting, such as an absent plugin's, so it is quiet once a whole round changes nothing. */
  private async runUntilQuiet(signal: AbortSignal): Promise<void> {
    const { app } = this.server;
    for (let before = await this.backlog(); !signal.aborted;) {
      if (this.isStopped) throw new Error('The server was stopped before it had settled.');
      await app.get(MetaModule).runDue();
      const worldsAreOnTime = !this.game.needs('world') || (await app.get(WorldModule).worlds.catchUp());
      await app.get(Router).host?.deliverMessages();
      const after = await this.backlog();
      const isWaiting = after.battles > 0 || !worldsAreOnTime;
      if (!isWaiting && before.battles === 0 && before.outbox === after.outbox) return;
      if (isWaiting) await sleep(POLL_MS);
      before = after;
    }
  }

  private async backlog(): Promise<Backlog> {
    // An outcome that its guild could not take lies in the outbox, under a key that ends in the battle's id.
    const [backlog] = await this.database.query<[Backlog]>`
      SELECT row(count(*), max(id), sum(tries), count(parked_at))::text AS outbox, (
        SELECT count(*)::int FROM battles b WHERE settled_at IS NULL AND status = 'queued'
          AND NOT EXISTS (SELECT FROM outbox WHERE unique_key LIKE '%' || b.id)) AS battles
      FROM outbox`;
    return backlog;
  }

  private async failToSettle(): Promise<never> {
    const where = { parkedAt: null, dueAt: { lte: new Date(now()) } };
    const due = await this.database.message.findMany({ where, distinct: 'op', select: { op: true } });
    const ops = due.map(({ op }) => op).join(', ') || 'none';
    const { battles } = await this.backlog();
    throw new Error(`The server is still busy after ${SETTLE_SECONDS} seconds. Battles: ${battles}. Messages: ${ops}.`);
  }
}
