import { type Context, type Goods, SERVER } from '#actors';
import { GUILD, OPERATORS } from '#platform';
import {
  type AnyHandler,
  type Collection,
  type MessageRef,
  NEVER,
  own,
  type SendOptions,
  type TimerOptions,
} from '#server';
import type { BookDraft, Documented, StoredSlice } from '../../drafts/book-draft.js';
import { deepFreeze } from '../../drafts/freeze.js';
import { DELIVER } from '../../guild/overview.js';
import type { LazyTimer } from '../../guild/state.js';
import { ledgerPage } from '../../ledger/pages.js';
import { findEntry, listEntries, requireKey, writeEntry } from '../../drafts/collections.js';
import { JOB, storedOps } from '../scope.js';
import { checked, requireStorable, type StateSlice } from '../state-slice.js';
import { EffectsContext } from './effects-context.js';
import { causeOf, requireAmounts, requireDefined, requireReason } from './goods.js';
import type { Source } from './base-context.js';

/** An earlier time is a mistake: seconds in place of milliseconds, or a delay in place of a time. */
const EARLIEST_TIME = Date.UTC(2000);
const LATEST_TIME = Date.UTC(9999);

/** Messages from these kinds have no sender that a plugin could address. */
const NAMELESS_SENDERS = new Set([SERVER, JOB, OPERATORS.kind]);

export interface ActorSource extends Source {
  readonly id: string;
  readonly context: Context;
  readonly state: Documented;
}

/** What a plugin can do in a guild or a shared actor alike. `#server` describes each member. */
export abstract class ActorContext<
  From extends ActorSource,
  OwnDraft extends BookDraft<Documented>,
> extends EffectsContext<From, OwnDraft> {
  protected abstract get slice(): StateSlice;
  protected abstract get stored(): StoredSlice | undefined;
  protected abstract get timers(): object | undefined;
  protected abstract storeSlice(slice: StoredSlice): void;

  get id(): string {
    return this.source.context.name ?? this.source.id;
  }

  get state() {
    return this.slice.read(this.stored);
  }

  get holdings(): Goods {
    return Object.freeze(this.source.state.document.holdings);
  }

  get senderId(): string {
    const { from, call } = this.source.context;
    if (from) return NAMELESS_SENDERS.has(from.kind) ? '' : (from.name ?? from.id);
    return (this.operator === undefined ? call?.by : undefined) ?? '';
  }

  set(changes: object): void {
    this.storeSlice(this.slice.merge(this.stored, changes));
  }

  pay(goods: Goods, reason: string, reference?: string): void {
    this.draft.giveUp(requireAmounts(goods), causeOf(reason, reference));
  }

  grant(goods: Goods, reason: string, reference?: string, { allowRetired = false } = {}): Goods {
    if (!allowRetired) requireDefined(this.source.release, goods);
    return this.draft.grant(requireAmounts(goods), causeOf(reason, reference));
  }

  override send(message: MessageRef, id: string, given: unknown, options?: SendOptions): void {
    if (!options) return super.send(message, id, given);
    const { to, op, input } = this.envelope(message, id, given);
    const cause = causeOf(options.reason, options.reference);
    this.draft.send(to, op, input, { ...requireAmounts(options.goods) }, cause);
  }

  give(guildId: string, goods: Goods, reason: string): void {
    const to = this.scope.scopes.addressOf(GUILD, guildId);
    this.draft.send(to, DELIVER, { reason }, { ...requireAmounts(goods) }, { reason: requireReason(reason) });
  }

  receive(reason: string, reference?: string): Goods {
    const cause = causeOf(reason, reference);
    return Object.freeze(this.draft.receive(cause.reason, cause.reference));
  }

  schedule(timer: string, input: unknown, at: number, { key, lazy, orOnRelease }: TimerOptions = {}): void {
    const handler = own<AnyHandler>({ ...this.timers }, timer);
    if (!handler) throw new Error(`There is no timer "${timer}" among this actor's "timers".`);
    if (orOnRelease && !lazy) throw new Error(`The timer "${timer}" has "orOnRelease", which only a lazy one can.`);
    if (!(at >= EARLIEST_TIME && at < LATEST_TIME) && !(orOnRelease && at === NEVER)) {
      throw new Error(`A timer's time is in milliseconds since 1970, as in "now + 60_000", unlike ${at}.`);
    }
    requireStorable(input, `The input of the timer "${timer}"`);
    const op = storedOps.timer(this.scope.plugin, timer);
    const [dueAt, fullKey] = [Math.ceil(at), key === undefined ? undefined : this.timerKey(key)];
    if (!lazy) return void this.draft.messages.push({ to: this.draft.address, op, input, dueAt, key: fullKey });
    if (!fullKey || handler.lookup)
      throw new Error(`The lazy timer "${timer}" needs a "key", and cannot have a lookup.`);
    const kept: unknown = deepFreeze(JSON.parse(JSON.stringify(input ?? null)));
    const until = orOnRelease && { releaseHash: this.draft.release.hash };
    this.scheduleLazily({ key: fullKey, at: dueAt, op, input: kept, ...until });
  }

  protected scheduleLazily(_timer: LazyTimer): void {
    throw new Error('Only a guild has lazy timers.');
  }

  cancel(key: string): void {
    const { address: to, messages } = this.draft;
    messages.push({ to, op: '', input: null, key: this.timerKey(key), cancels: true });
  }

  put({ name, schema }: Collection<unknown>, key: string, given: unknown): void {
    const what = `An entry of "${name}"`;
    const value = checked(schema, given, what);
    requireStorable(value, what);
    this.write(writeEntry({ collection: this.collectionOf(name), key: requireKey(key), value: JSON.stringify(value) }));
  }

  remove({ name }: Collection<unknown>, key: string): void {
    this.write(writeEntry({ collection: this.collectionOf(name), key: requireKey(key) }));
  }

  async get({ name, schema }: Collection<unknown>, key: string): Promise<unknown> {
    const row = await findEntry(this.database, this.source.id, this.collectionOf(name), requireKey(key));
    return row ? checked(schema, row.value, `An entry of "${name}"`) : undefined;
  }

  async list({ name, schema }: Collection<unknown>, { after = '', limit = 50 } = {}) {
    const rows = await listEntries(this.database, this.source.id, this.collectionOf(name), after, limit);
    return rows.map(({ key, value }) => ({ key, value: checked(schema, value, `An entry of "${name}"`) }));
  }

  ledger(page: Parameters<typeof ledgerPage>[2]) {
    return ledgerPage(this.database, this.source.id, page);
  }

  protected timerKey(key: string): string {
    return `${this.scope.plugin.name}.${requireKey(key)}`;
  }

  private collectionOf(name: string): string {
    return `${this.scope.plugin.name}.${name}`;
  }
}
