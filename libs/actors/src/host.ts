import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { NIL } from 'uuid';
import { log, now, type NumberedPush, type PushBus, repeat, type Repeating } from '#platform';
import { Database } from '#store';
import { Actor, type ActorServices } from './actor.js';
import { Committer } from './commit/committer.js';
import { VersionReader } from './commit/version-reader.js';
import { type ActorKind, type Address, type Call, NotOwner } from './kind.js';
import { RECEIVERS_PAGE, waitingKinds, waitingReceivers } from './outbox.js';
import type { Endpoint } from './ownership/leases.js';
import { Ownership } from './ownership/ownership.js';
import { unparkKnown } from './parking.js';
import { CATCH_UP, PushHistory } from './push-history.js';
import { sweepReceipts } from './receipts.js';
import { StorageQuota } from './storage-quota.js';

const TICKS_PER_LEASE = 10;
const MESSAGE_SWEEP_MS = 1000;
const WOKEN_AT_ONCE = 500;
const SLOW_SWEEP_MS = 60_000;

/** Tells an actor that messages wait for it. */
export const CHECK_MESSAGES = '$checkMessages';

/** The key includes the kind, since a client may pass one actor's id as that of an actor of another kind. */
const keyOf = (kind: string, id: string) => `${kind}:${id}`;

export interface HostOptions {
  readonly databaseUrl: string;
  readonly database: Database;
  readonly bus: PushBus;
  readonly kinds: readonly ActorKind<unknown>[];
  readonly endpoint: Endpoint | undefined;
  /** How many idle actors stay in memory. The least recently used are evicted first. */
  readonly capacity: number;
  readonly leaseMs: number;
  /** Multiplies each guild's storage quota. */
  readonly quotaScale?: number;
  readonly hint: (receiver: Address) => void;
}

/** Holds the actors that this process owns. */
export class ActorHost implements ActorServices {
  readonly database: Database;
  readonly committer: Committer;
  readonly versions: VersionReader;
  readonly ownership: Ownership;
  readonly hint: (receiver: Address) => void;
  readonly quota: StorageQuota;
  /** The lease has a connection of its own, as commits do, so that a flood of reads cannot delay its renewal. */
  private readonly leases: Database;
  private readonly idle: LRUCache<string, Actor<unknown>>;
  private readonly busy = new Map<string, Actor<unknown>>();
  private readonly history = new PushHistory();
  private chores: Repeating[] = [];

  constructor(private readonly options: HostOptions) {
    const { databaseUrl, kinds, endpoint, leaseMs } = options;
    this.database = options.database;
    this.hint = options.hint;
    this.versions = new VersionReader(options.database);
    this.quota = new StorageQuota(options.quotaScale);
    this.leases = new Database(databaseUrl, { connections: 1 });
    this.idle = new LRUCache({ maxSize: options.capacity, sizeCalculation: () => 1 });
    this.committer = new Committer(databaseUrl, (epoch) => this.ownership.abandon(epoch));
    this.ownership = new Ownership(this.leases, {
      kinds: kinds.map(({ name }) => name),
      endpoint,
      leaseMs,
      commitsInFlight: () => this.committer.inFlight(),
    });
  }

  get loaded(): number {
    return this.idle.size;
  }

  async start(): Promise<void> {
    await this.ownership.tick();
    await this.unpark();
    this.chores = [
      repeat('Renewing the lease', this.options.leaseMs / TICKS_PER_LEASE, () => this.ownership.tick()),
      repeat('Looking for messages', MESSAGE_SWEEP_MS, () => this.sweepMessages()),
      repeat('Clearing spent idempotency keys', SLOW_SWEEP_MS, () => sweepReceipts(this.database)),
      repeat('Looking for messages that waited for a rule', SLOW_SWEEP_MS, () => this.unpark()),
    ];
  }

  async stop(): Promise<void> {
    await Promise.all(this.chores.map((chore) => chore.stop()));
    await this.ownership.resign().catch((error: unknown) => log.warn({ err: error }, 'the lease is left to expire'));
    await Promise.all([this.committer.close(), this.leases.$disconnect()]);
  }

  /** Rejects with `NotOwner` or a `Problem`. */
  async handle(call: Call): Promise<unknown> {
    const actor = this.find(call);
    if (!actor) throw new NotOwner();
    const { id, op, input } = call;
    actor.name ??= call.name;
    if (op === CHECK_MESSAGES) return void actor.checkMessages();
    if (call.afterMessages) await actor.takeMessages();
    const read = actor.kind.reads[op] ?? actor.kind.flows?.[op];
    if (!read && op !== CATCH_UP) return actor.command(call);
    let { state, seq } = await actor.view();
    actor.kind.admit?.(state, call);
    const overdue = actor.kind.commandBeforeRead?.(state, { id, name: call.name, now: now(), call });
    if (overdue !== undefined) {
      await this.current(actor).command({ kind: call.kind, id, name: call.name, op: overdue, input: {} });
      await this.current(actor).takeMessages();
      ({ state, seq } = await this.current(actor).view());
    }
    if (read) return read(state, input as never, { id, name: call.name, now: now(), call });
    return this.history.since(id, seq, (input as { lastSeq?: number }).lastSeq);
  }

  current({ kind, id, name }: Actor<unknown>): Actor<unknown> {
    const actor = this.find({ kind: kind.name, id });
    if (!actor) throw new NotOwner();
    actor.name ??= name;
    return actor;
  }

  setBusy(actor: Actor<unknown>, busy: boolean): void {
    const key = keyOf(actor.kind.name, actor.id);
    if (busy) this.busy.set(key, actor);
    else if (this.busy.get(key) === actor) this.busy.delete(key);
    if (!busy && actor.shouldEvict) this.idle.delete(key);
  }

  publish(id: string, pushes: readonly NumberedPush[]): void {
    this.history.add(id, pushes);
    this.options.bus.publish(id, pushes);
  }

  private find(address: Address): Actor<unknown> | undefined {
    const claim = this.ownership.claim(address);
    if (!claim) return undefined;
    const key = keyOf(address.kind, address.id);
    const known = this.idle.get(key) ?? this.busy.get(key);
    if (known?.claim === claim) return known;
    const kind = this.options.kinds.find(({ name }) => name === address.kind);
    const actor = kind && new Actor(kind, address.id, claim, this);
    this.idle.set(key, actor);
    return actor;
  }

  /** For tests: delivers whatever is due, and resolves when its receivers have nothing left to do. */
  async deliverMessages(): Promise<void> {
    await Promise.all(await this.sweepMessages());
  }

  /** Starts delivering the messages that are due, and returns a promise for each group of receivers. */
  private async sweepMessages(): Promise<Promise<unknown>[]> {
    const deliveries: Promise<unknown>[] = [];
    const kinds = this.options.kinds.map(({ name }) => name);
    for (const kind of await waitingKinds(this.database, kinds)) {
      for (let after: string | undefined = NIL; after !== undefined;) {
        const ids = await waitingReceivers(this.database, kind, this.ownership.shards(kind), after);
        after = ids.length === RECEIVERS_PAGE ? ids.at(-1) : undefined;
        for (let start = 0; start < ids.length; start += WOKEN_AT_ONCE) {
          const woken = ids.slice(start, start + WOKEN_AT_ONCE);
          const delivered = Promise.all(woken.map(async (id) => this.find({ kind, id })?.checkMessages()));
          deliveries.push(delivered);
          // An actor that is never idle must not stop the sweep.
          if (woken.length === WOKEN_AT_ONCE) await Promise.race([delivered, sleep(MESSAGE_SWEEP_MS)]);
        }
      }
    }
    return deliveries;
  }

  private async unpark(): Promise<void> {
    for (const { name, commands } of this.options.kinds) await unparkKnown(this.database, name, Object.keys(commands));
  }
}
