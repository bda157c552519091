import type { Goods } from '#actors';
import type { GuildFormula, TeamSpec } from '#content';
import { type LineupSlot, Problem, type Push } from '#protocol';
import { type AwardOptions, type BattleOptions, type GuildEvent, own, type Reward } from '#server';
import { previewTeam } from '#sim';
import { activeBan } from '../../account/bans.js';
import { RETURNED, type StoredSlice } from '../../drafts/book-draft.js';
import { deepFreeze } from '../../drafts/freeze.js';
import { evaluate, meets, readFact, requireMet } from '../../guild/conditions.js';
import { restore, revokeWithDebt } from '../../guild/debts.js';
import type { GuildDraft } from '../../guild/draft.js';
import { cancelLazyTimer, setLazyTimer } from '../../guild/lazy-timers.js';
import { releaseOf } from '../../guild/overlays.js';
import type { GuildPlugins, ReadContext } from '../../guild/read-context.js';
import { debtsOf, wallet } from '../../guild/refills.js';
import { resetName } from '../../guild/renaming.js';
import { type LazyTimer, muteOf } from '../../guild/state.js';
import type { StoredGuildState } from '../../guild/stored-guilds.js';
import { availableTeam, teamOf, underRelease } from '../../guild/team.js';
import { guildView } from '../../guild/view.js';
import { pityOf } from '../../rewards/odds.js';
import { award, roll, rollPrize, tablesOf, withLiveTables } from '../../rewards/prizes.js';
import type { Scope } from '../scope.js';
import { requireStorable } from '../state-slice.js';
import { ActorContext } from './actor-context.js';
import { causeOf, requireAmounts, requireDefined } from './goods.js';

/** A guild, as a plugin's handlers are given it. `#server` describes each member. */
export class GuildContext extends ActorContext<ReadContext, GuildDraft> {
  protected get slice() {
    return this.scope.slice;
  }

  protected get stored() {
    return own(this.document.plugins, this.scope.plugin.name);
  }

  protected get timers() {
    return this.scope.plugin.timers;
  }

  protected override get guildId() {
    return this.source.id;
  }

  private get document() {
    return this.source.state.document;
  }

  /** With what energies have refilled by now. */
  override get holdings(): Goods {
    const all = { ...this.document.holdings, ...(!this.isDeleted && wallet(this.source).wallet) };
    return Object.freeze(Object.fromEntries(Object.entries(all).filter(([, amount]) => amount > 0)));
  }

  get debts(): Goods {
    return Object.freeze(debtsOf(this.source));
  }

  get name() {
    return this.document.name;
  }

  get foundedAt() {
    return this.document.foundedAt;
  }

  get isBanned() {
    return activeBan(this.source) !== null;
  }

  get isDeleted() {
    return this.document.deletedAt !== null;
  }

  get mutedUntil() {
    return muteOf(this.document, this.now);
  }

  get lineup() {
    return deepFreeze(this.document.lineup);
  }

  get cleared() {
    return Object.freeze(this.document.cleared);
  }

  get pendingBattles() {
    return this.source.state.pending.size;
  }

  meets(condition: GuildFormula | undefined, event?: GuildEvent) {
    return meets(this.source, condition, event);
  }

  require(condition: GuildFormula | undefined, what: string) {
    requireMet(this.source, condition, what);
  }

  evaluate(formula: GuildFormula, event?: GuildEvent) {
    return evaluate(this.source, formula, event);
  }

  fact(name: string, id?: string) {
    return readFact(this.source, name, id) ?? 0;
  }

  view() {
    return guildView(this.source);
  }

  team(lineup: readonly LineupSlot[] = this.document.lineup) {
    return teamOf(this.source, lineup);
  }

  availableTeam(lineup: readonly LineupSlot[] = this.document.lineup) {
    return availableTeam(this.source, lineup);
  }

  underLiveRelease(team: TeamSpec): TeamSpec | undefined {
    try {
      return underRelease(this.source.release, team);
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  pityOf(lootTableId: string, { withSecret = false } = {}) {
    return pityOf(tablesOf(this.source.release), lootTableId, this.document.pity, withSecret);
  }

  attributeOf(team: TeamSpec, attributeId: string): number[] {
    return this.attributesOf(team, [attributeId]).flat();
  }

  attributesOf(team: TeamSpec, attributeIds: readonly string[]): number[][] {
    const { rules } = this.source.release;
    for (const id of attributeIds) rules.attributes.slot(id);
    return previewTeam(rules, team).units.map(({ attributes }) => attributeIds.map((id) => attributes[id]!));
  }

  powersOf(team: TeamSpec): (number | null)[] {
    const { release, plugins } = this.source;
    return previewTeam(release.rules, team).units.map(({ attributes }) => plugins.unitPower(this.source, attributes));
  }

  /** A deleted guild writes off what it takes in. */
  override receive(reason: string, reference?: string): Goods {
    return super.receive(this.isDeleted ? RETURNED : reason, reference);
  }

  receiveAndPush(reason: string, reference?: string, excess?: (goods: Goods) => Goods): Goods {
    if (this.isDeleted) return this.receive(reason, reference);
    const cause = causeOf(reason, reference);
    return this.draft.receiveAndPush(cause.reason, cause.reference, excess);
  }

  award(given: Partial<Reward>, reason: string, reference?: string, options: AwardOptions = {}) {
    const { draft } = this;
    const { allowRetired, neverRefuses } = options;
    const reward = allowRetired ? withLiveTables(draft.release, given) : given;
    requireAmounts(reward.rewards ?? {});
    if (!allowRetired) requireDefined(draft.release, reward.rewards ?? {});
    const prize = neverRefuses ? rollPrize(draft.release, reward) : roll(draft, reward);
    return award(draft, [prize], causeOf(reason, reference));
  }

  revoke(goods: Goods, reason: string, reference?: string) {
    if (this.isDeleted) return { taken: {}, owed: {} };
    return revokeWithDebt(this.draft, requireAmounts(goods), causeOf(reason, reference));
  }

  restore(goods: Goods, reason: string, reference?: string): void {
    if (!this.isDeleted) restore(this.draft, requireAmounts(goods), causeOf(reason, reference));
  }

  push(event: string, data: unknown): void {
    this.draft.pushes.push({ event, data: this.declared('pushes', event, data) } as Push);
  }

  resetName(): void {
    resetName(this.draft);
  }

  startBattle(options: BattleOptions) {
    const {
      kind,
      team,
      cost = {},
      rewards = {},
      lootTableId,
      choiceTableId,
      defenderId,
      data,
      isFriendly,
      clock,
      gridId,
    } = options;
    const { plugin, kernel } = this.scope;
    if (!own(plugin.battles ?? {}, kind)) throw new Error(`"${kind}" is not among the "battles" of "${plugin.name}".`);
    requireDefined(this.source.release, requireAmounts(rewards));
    requireStorable(data, "A battle's data");
    const reward = { rewards, lootTableId, choiceTableId };
    // As it will be after a reload.
    const kept: unknown = JSON.parse(JSON.stringify(data ?? null));
    const terms = {
      kind,
      team: team as TeamSpec,
      cost: { ...requireAmounts(cost) },
      defenderId,
      data: kept,
      isFriendly,
      clock,
      gridId,
    };
    return kernel.launch(this.draft, { ...reward, ...terms });
  }

  override cancel(key: string, { lazy = false } = {}): void {
    if (lazy) cancelLazyTimer(this.draft, this.timerKey(key));
    else super.cancel(key);
  }

  protected override scheduleLazily(timer: LazyTimer): void {
    if (!this.isDeleted) setLazyTimer(this.draft, timer);
  }

  protected storeSlice(slice: StoredSlice): void {
    this.draft.update({ plugins: { ...this.document.plugins, [this.scope.plugin.name]: slice } });
  }
}

/** Each guild is read under its own derived release. */
export const wrapGuilds = (scope: Scope, plugins: GuildPlugins, now: number, stored: readonly StoredGuildState[]) =>
  stored.map(({ id, state, lastSeenAt }) => {
    const source = { id, now, state, context: { id, now }, release: scope.kernel.releases.live, plugins };
    return Object.assign(new GuildContext(scope, { ...source, release: releaseOf(source) }), { lastSeenAt });
  });
