import { type AnyHandler, type BattleEnd, type Guards, own, type Reservation, type UnitBonus } from '#server';
import type { Draft } from '../drafts/draft.js';
import type { GuildPlugins, ReadContext } from '../guild/read-context.js';
import type { Release } from '../releases/release.js';
import { EVERY_BOARD } from '../rankings/changes.js';
import { runNow, withDeadline } from './adapter.js';
import { GuildContext } from './contexts/guild-context.js';
import { blocksBetween } from './contexts/server-context.js';
import { Listeners } from './listeners.js';
import { type Scope, type Scopes, storedOps } from './scope.js';

/** A guard is asked in the middle of a command, so it is given the guild without the means to change it. */
const snapshot = (scope: Scope, { id, now, state, context, release, plugins }: ReadContext) =>
  new GuildContext(scope, { id, now, state, context, release, plugins });

/** Calls the plugins' guards, facts and other hooks from within the kernel's own commands. */
export class Hooks implements GuildPlugins {
  readonly listeners: Listeners;
  private readonly facts = new Map<string, readonly [Scope, AnyHandler]>();
  private readonly timers = new Map<string, (draft: ReadContext, input: unknown) => unknown>();
  private readonly reserving: readonly Scope[];
  private readonly withBonuses: readonly Scope[];
  private readonly guarding: readonly Scope[];
  private readonly rater: Scope | undefined;

  constructor(private readonly scopes: Scopes) {
    const { all } = scopes;
    this.listeners = new Listeners(scopes);
    for (const scope of all) {
      const { facts = {}, timers = {} } = scope.plugin;
      for (const [name, read] of Object.entries(facts)) this.facts.set(name, [scope, read as AnyHandler]);
      for (const [name, timer] of Object.entries(timers)) {
        const run = (draft: ReadContext, input: unknown) =>
          runNow(timer as AnyHandler, new GuildContext(scope, draft), input);
        this.timers.set(storedOps.timer(scope.plugin, name), run);
      }
    }
    this.withBonuses = all.filter(({ plugin }) => plugin.unitBonuses);
    this.rater = all.find(({ plugin }) => plugin.unitPower);
    this.guarding = all.filter(({ plugin }) => plugin.guards);
    this.reserving = all.filter(({ plugin }) => plugin.reservations);
  }

  listenersOf(actorKind: string, event: string, release: Release) {
    return this.listeners.of(actorKind, event, release);
  }

  unitBonuses(guild: ReadContext, vesselId: string, ranks = {}): readonly UnitBonus[] {
    return this.withBonuses.flatMap(
      (scope) => runNow(scope.plugin.unitBonuses as AnyHandler, snapshot(scope, guild), vesselId, ranks) as UnitBonus[],
    );
  }

  highestRank(guild: ReadContext, vesselId: string, id: string): number | undefined {
    return this.withBonuses
      .map((scope) => scope.plugin.highestRank?.(snapshot(scope, guild) as never, vesselId, id))
      .find((rank) => rank !== undefined);
  }

  get ratesPower(): boolean {
    return !!this.rater;
  }

  unitPower(guild: ReadContext, attributes: Readonly<Record<string, number>>): number | null {
    const { rater } = this;
    return rater ? Math.round(rater.plugin.unitPower!(snapshot(rater, guild) as never, attributes)) : null;
  }

  fact(guild: ReadContext, name: string, id: string) {
    const [scope, read] = this.facts.get(name) ?? [];
    return scope && (runNow(read!, snapshot(scope, guild), id) as number | boolean | string);
  }

  timer(op: string) {
    return this.timers.get(op);
  }

  guard<Name extends keyof Guards>(guild: ReadContext, name: Name, action: Guards[Name]): void {
    for (const scope of this.guarding) {
      const guard = scope.plugin.guards?.[name] as AnyHandler | undefined;
      if (guard) runNow(guard, snapshot(scope, guild), action);
    }
  }

  reservations(guild: ReadContext, forDisplay = false): readonly Reservation[] {
    return this.reserving.flatMap((scope) => {
      try {
        return runNow(scope.plugin.reservations as AnyHandler, snapshot(scope, guild), undefined) as Reservation[];
      } catch (error) {
        if (!forDisplay) throw error;
        scope.log.error({ err: error, guild: guild.id }, 'a plugin could not list its reservations');
        return [];
      }
    });
  }

  blocks(guild: ReadContext, otherIds: readonly string[]) {
    return withDeadline(() => blocksBetween(this.scopes, guild, guild.id, otherIds));
  }

  async showsBattle(guild: ReadContext, battleId: string): Promise<boolean> {
    for (const scope of this.scopes.all) {
      const { showsBattle } = scope.plugin;
      if (await withDeadline(() => showsBattle?.(new GuildContext(scope, guild) as never, battleId))) return true;
    }
    return false;
  }

  textFilter({ release }: ReadContext) {
    return this.scopes.kernel.game.textFilter(release.pack.settings.wordFilter);
  }

  renamed(draft: Draft<unknown>): void {
    this.scopes.kernel.rankings.note(draft, EVERY_BOARD, draft.id);
  }

  battleEnd(kind: string) {
    const scope = this.scopes.all.find(({ plugin }) => own(plugin.battles ?? {}, kind));
    const handler = scope?.plugin.battles?.[kind] as AnyHandler;
    return (
      scope && ((draft: ReadContext, end: BattleEnd) => runNow(handler, new GuildContext(scope, draft), end) as never)
    );
  }
}
