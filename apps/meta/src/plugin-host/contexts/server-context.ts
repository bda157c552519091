import { hash } from 'node:crypto';
import { validate as isUuid } from 'uuid';
import type { z } from 'zod';
import { type Goods, type Message, postMessages } from '#actors';
import type { Reward } from '#content';
import { GUILD, now } from '#platform';
import {
  type ActorRef,
  type Blocks,
  type CallOptions,
  checkName,
  type Delivery,
  type MessageRef,
  type RankingKey,
  type RankingRows,
  type RankingSource,
  type WantedName,
} from '#server';
import type { Prisma } from '#store';
import { guildNames, guildSummaries } from '../../guild/names.js';
import { DELIVER } from '../../guild/overview.js';
import { DELIVER_REWARD } from '../../rewards/handlers.js';
import { internalKey, onBehalfOf } from '../../guild/relay.js';
import { storedGuilds, storedGuildsAfter } from '../../guild/stored-guilds.js';
import { ledgerEnd } from '../../ledger/end.js';
import { boardOf } from '../../rankings/rankings.js';
import { readSharedActors } from '../../shared-actors/state.js';
import type { Scope, Scopes } from '../scope.js';
import { checked } from '../state-slice.js';
import { BaseContext, type Source } from './base-context.js';
import { requireAmounts, requireDefined, requireReason } from './goods.js';

/** The source for a handler that runs outside any actor. It may run for long, so `now` follows the clock. */
export const outsideActors = ({ kernel }: Scope): Source => ({
  get now() {
    return now();
  },
  release: kernel.releases.shared(now()),
});

/** A ranking outlives its first reader, and so must not keep that reader's context. */
const rankingLoader = (scope: Scope, source: RankingSource, key: RankingKey) => (rows: RankingRows) =>
  source.load(new ServerContext(scope, outsideActors(scope)) as never, key, rows);

export async function blocksBetween(
  { all }: Scopes,
  source: Source,
  guildId: string,
  otherIds: readonly string[] | undefined,
): Promise<Blocks> {
  const scope = all.find(({ plugin }) => plugin.blocks);
  if (!scope || otherIds?.length === 0) return { blockers: [], blocked: [] };
  return scope.plugin.blocks!(new ServerContext(scope, source) as never, guildId, otherIds);
}

/** What a plugin's handler can read from the stores, and ask of actors. `#server` describes each member. */
export class ServerContext<From extends Source = Source> extends BaseContext<From> {
  /** The last reply of a `call` and the schema that it has already passed, so that it is not validated twice. */
  lastReply: { readonly value: unknown; readonly output: z.ZodType | undefined } | undefined;
  private steps: Map<string, number> | undefined;

  constructor(
    scope: Scope,
    source: From,
    /** A flow runs outside any turn, so it may call commands. */
    private readonly isFlow = false,
  ) {
    super(scope, source);
  }

  /** The guild on whose behalf its calls are made. */
  protected get guildId(): string | undefined {
    return undefined;
  }

  /** The idempotency key from which the keys of its calls are derived. */
  protected get requestKey(): string | undefined {
    return this.source.context?.call?.idempotencyKey;
  }

  async ask(query: { name: string; input: z.ZodType }, input: unknown): Promise<unknown> {
    for (const scope of this.scope.scopes.all) {
      const key = Object.entries(scope.plugin.contract.queries).find(([, { name }]) => name === query.name)?.[0];
      const answer = key && scope.plugin.queries?.[key];
      if (answer)
        return answer(new ServerContext(scope, this.source) as never, checked(query.input, input, query.name));
    }
    return undefined;
  }

  async load({ kind }: ActorRef, ids: readonly string[]) {
    const { scopes } = this.scope;
    const documents = await readSharedActors(
      this.database,
      kind,
      ids.map((id) => scopes.addressOf(kind, id).id),
    );
    const slices = scopes.sliceOf(kind);
    return new Map(Array.from(documents, ([id, { slice, holdings }]) => [id, { state: slices.read(slice), holdings }]));
  }

  guilds(ids: readonly string[]) {
    return guildSummaries(this.database, ids, this.now);
  }

  guildNames(ids: readonly string[]) {
    return guildNames(this.database, ids);
  }

  async readGuilds(ids: readonly string[]) {
    const guilds = this.scope.kernel.wrapGuilds(this.scope, this.now, await storedGuilds(this.database, ids));
    return new Map(guilds.map((guild) => [guild.id, guild]));
  }

  async scanGuilds({ after, limit }: { after?: string; limit: number }) {
    return this.scope.kernel.wrapGuilds(this.scope, this.now, await storedGuildsAfter(this.database, after, limit));
  }

  ledgerEnd() {
    return ledgerEnd(this.database);
  }

  checkName(wanted: WantedName) {
    return checkName(this.database, this.source.release.pack.settings.names, this.textFilter, wanted);
  }

  ranking(source: RankingSource, key: RankingKey) {
    const { scope, guildId } = this;
    const { rankings, router } = scope.kernel;
    const claim = guildId === undefined ? undefined : router.host?.ownership.claim({ kind: GUILD, id: guildId });
    return rankings.read(boardOf(source, key.board), key, claim, rankingLoader(scope, source, key));
  }

  blocksBetween(guildId: string, otherIds?: readonly string[]) {
    return blocksBetween(this.scope.scopes, this.source, guildId, otherIds?.filter(isUuid));
  }

  online(ids: readonly string[]) {
    return this.scope.kernel.bus.heard([...ids]);
  }

  async call(message: MessageRef, id: string, given: unknown, options: CallOptions = {}): Promise<unknown> {
    const { name: op, readOnly } = message;
    const { asRequest, afterMessages, repeatable = readOnly } = options;
    if (!readOnly) this.requireFlow(`call "${op}"`);
    const to = this.scope.scopes.addressOf(message.to, id);
    const input = asRequest ? given : checked(message.input, given, `The input of "${op}"`);
    const isStep = !asRequest && options.idempotencyKey === undefined;
    const key = repeatable ? undefined : isStep ? this.stepKey(op, to.id) : (options.idempotencyKey ?? this.requestKey);
    const isOwn = to.kind === GUILD && to.id === this.guildId && !this.operator;
    const origin = isOwn ? { idempotencyKey: key } : this.originFor(to.kind, key);
    const request = asRequest && !isOwn ? JSON.stringify(this.source.context?.call?.input) : undefined;
    // A finished step returns its stored answer, even if a retry computes another input for it, such as from the time.
    const fingerprint = isStep ? 'step' : request;
    const call = { ...to, op, input, ...origin, fingerprint, afterMessages };
    const value = await this.scope.kernel.router.call(call, repeatable);
    this.lastReply = { value, output: message.output };
    return value;
  }

  post(message: MessageRef, deliveries: readonly Delivery<unknown>[], transaction?: Prisma.TransactionClient) {
    return this.store(
      deliveries.map(({ id, input }) => this.envelope(message, id, input)),
      transaction,
    );
  }

  postGoods(reason: string, deliveries: readonly Delivery<Goods>[], transaction?: Prisma.TransactionClient) {
    const rewards = deliveries.map(({ id, input }) => ({ id, input: { rewards: input } }));
    return this.postRewards(reason, rewards, transaction);
  }

  postRewards(
    reason: string,
    deliveries: readonly Delivery<Partial<Reward>>[],
    transaction?: Prisma.TransactionClient,
  ) {
    const { release } = this.source;
    const messages = deliveries.map(({ id, input: { rewards: goods = {}, lootTableId, choiceTableId } }) => {
      const tables = [lootTableId, choiceTableId].flatMap((table) => (table ? release.get('lootTables', table) : []));
      requireDefined(release, requireAmounts(goods));
      return {
        to: this.scope.scopes.addressOf(GUILD, id),
        op: tables.length > 0 ? DELIVER_REWARD : DELIVER,
        input: { reason: requireReason(reason), lootTableId, choiceTableId },
        goods,
        minted: true,
      };
    });
    return this.store(messages, transaction);
  }

  protected envelope({ name: op, to, input: schema, readOnly }: MessageRef, id: string, input: unknown): Message {
    if (readOnly) throw new Error(`"${op}" is read-only, so it can be called but not sent.`);
    return { to: this.scope.scopes.addressOf(to, id), op, input: checked(schema, input, `The input of "${op}"`) };
  }

  /**
   * A flow may make the same call twice, and means both. A repeat of the flow counts its calls in the same way.
   * The key covers the whole request, or a player could reuse one with other input and so skip the step that pays.
   */
  private stepKey(op: string, id: string): string | undefined {
    if (!this.requestKey) return undefined;
    const earlier = (this.steps ??= new Map()).get(`${op} ${id}`) ?? 0;
    this.steps.set(`${op} ${id}`, earlier + 1);
    const request = this.source.context?.call;
    const digest = hash('sha256', JSON.stringify([this.requestKey, request?.op, request?.input, op, earlier]));
    return internalKey(digest);
  }

  private originFor(kind: string, key: string | undefined) {
    const { by, idempotencyKey } = onBehalfOf(this.guildId ?? this.scope.plugin.name, key);
    return {
      by: this.guildId && by,
      idempotencyKey: kind === GUILD ? internalKey(idempotencyKey) : idempotencyKey,
    };
  }

  private async store(messages: Message[], transaction: Prisma.TransactionClient | undefined): Promise<void> {
    if (!transaction) this.requireFlow('post messages outside a transaction');
    await postMessages(transaction ?? this.database, messages);
    if (!transaction) for (const { to } of messages) this.scope.kernel.router.hint(to);
  }

  private requireFlow(action: string): void {
    if (!this.isFlow)
      throw new Error(`Only a flow, a task, a chore or a route can ${action}. In a command, use "send".`);
  }
}
