import { log, now, type NumberedPush } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';
import type { Commit, Committer, Outcome } from './commit/committer.js';
import type { VersionReader } from './commit/version-reader.js';
import { serialise } from './commit/writer.js';
import { runHooks } from './hooks.js';
import type { ActorKind, Address, Call, Context } from './kind.js';
import type { Ownership, ShardClaim } from './ownership/ownership.js';
import { findReceipts } from './receipts.js';
import type { StorageQuota } from './storage-quota.js';
import { type LookupResult, type Snapshot, Turn } from './turn.js';

/** What loading and committing need of the process. */
export interface StateServices {
  readonly database: Database;
  readonly committer: Committer;
  readonly versions: VersionReader;
  readonly ownership: Ownership;
  readonly quota: StorageQuota;
  publish(id: string, pushes: readonly NumberedPush[]): void;
  /** Tells a receiver that a message waits. */
  hint(receiver: Address): void;
}

export const unavailable = () => new Problem('unavailable', 'The database did not answer.');

/** An actor's committed state: how it is loaded, and how a turn is committed on top of it. */
export class StoredActor<State> {
  /** A named actor learns its name from its first call or message. */
  name: string | undefined;
  /** Why the last commit was rejected. */
  rejection: unknown;
  /** Unset until it is loaded, and after any commit that did not succeed. */
  snapshot: Snapshot<State> | undefined;
  private loading: Promise<Snapshot<State>> | undefined;

  constructor(
    readonly kind: ActorKind<State>,
    readonly id: string,
    readonly claim: ShardClaim,
    protected readonly services: StateServices,
  ) {}

  protected get owned(): boolean {
    return !this.claim.ended && this.services.ownership.leased;
  }

  beginTurn(base: Snapshot<State>, wasRejected = false): Turn<State> {
    return new Turn(this.kind, this.id, base, this.services.quota, wasRejected);
  }

  async commit(turn: Turn<State>): Promise<Outcome> {
    if (!this.owned) {
      this.discard(turn);
      return 'disowned';
    }
    if (!turn.changed) return this.finish(turn);
    const { id, claim } = this;
    const { next, keys } = turn;
    const head = { id, version: next.version, seq: next.seq, keys: keys.length > 0 ? keys : undefined };
    let outcome: Outcome = 'rejected';
    try {
      const commit: Commit = { claim, head, rows: serialise(id, turn.writes) };
      outcome = await this.services.committer.add(commit);
      this.rejection = commit.error;
    } catch (error) {
      log.error({ err: (this.rejection = error) }, "a turn's rows cannot be written as text");
    }
    this.snapshot = outcome === 'committed' ? next : undefined;
    return outcome === 'committed' ? this.finish(turn) : outcome;
  }

  private finish({ hooks, pushes, messages }: Turn<State>): Outcome {
    if (pushes.length > 0) hooks.push(() => this.services.publish(this.id, pushes));
    runHooks(hooks);
    for (const { to, dueAt = 0, error, cancels } of messages)
      if (dueAt <= now() && !error && !cancels) this.services.hint(to);
    return 'committed';
  }

  protected discard(turn: Turn<State>): Outcome {
    if (turn.changed) this.snapshot = undefined;
    return 'lost';
  }

  async lookUp(
    state: State,
    { op, input, name }: Pick<Call, 'op' | 'input' | 'name'>,
    origin: Pick<Context, 'call' | 'from'>,
  ): Promise<LookupResult> {
    try {
      if (origin.call) this.kind.admit?.(state, origin.call);
      return {
        found: await this.kind.lookups?.[op]?.(state, input as never, { id: this.id, name, now: now(), ...origin }),
      };
    } catch (error) {
      return { error };
    }
  }

  protected receipts(calls: Call[]) {
    const keys = calls.flatMap((call) => call.idempotencyKey ?? []);
    return findReceipts(this.services.database, this.id, keys).catch(logged);
  }

  load(): Promise<Snapshot<State>> {
    const read = async () => {
      // Read the version before the state. If a write lands in between, the version is stale and the next commit is
      // refused.
      const head = await this.services.versions.add(this.id);
      const state = await this.kind.load(this.id, this.name);
      return (this.snapshot = { state, ...head });
    };
    return (this.loading ??= read()
      .catch(logged)
      .finally(() => (this.loading = undefined)));
  }
}

/** A kind's loader may throw a `Problem` for a bad id. Any other error is logged, and answered with a 503. */
function logged(error: unknown): never {
  if (error instanceof Problem) throw error;
  log.error({ err: error }, 'an actor could not be read');
  throw unavailable();
}
