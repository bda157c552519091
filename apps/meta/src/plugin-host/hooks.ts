import type { Contract } from '#contract';
import { GUILD } from '#platform';
import {
  type AnyHandler,
  type BattleEnd,
  type Content,
  type Guards,
  matchesEvent,
  own,
  type Reservation,
  type UnitBonus,
} from '#server';
import type { Draft, Emitted, Listener } from '../drafts/draft.js';
import { factsForEvents } from '../guild/event-facts.js';
import type { GuildDraft } from '../guild/draft.js';
import type { GuildPlugins, ReadContext } from '../guild/read-context.js';
import type { Release } from '../releases/release.js';
import { EVERY_BOARD } from '../rankings/changes.js';
import { runNow, withDeadline } from './adapter.js';
import { EffectsContext } from './contexts/effects-context.js';
import { GuildContext } from './contexts/guild-context.js';
import { blocksBetween } from './contexts/server-context.js';
import { type Scope, type Scopes, storedOps } from './scope.js';

function guildListener(scope: Scope, event: string): Listener[] {
  const handler = own(scope.plugin.listeners ?? {}, event) as AnyHandler | undefined;
  if (!handler) return [];
  const hear = (draft: Draft<unknown>, { data }: Emitted) => {
    const guild = new GuildContext(scope, draft as GuildDraft);
    if (!guild.isDeleted || handler.evenIfDeleted) runNow(handler, guild, data);
  };
  return [{ op: storedOps.listener(scope.plugin, event), hear }];
}

function contentListener(scope: Scope): Listener {
  const { plugin } = scope;
  const handler: AnyHandler = (guild, event) => plugin.contentListener!.hear(guild, event);
  const hear = (draft: Draft<unknown>, event: Emitted) => {
    const guild = new GuildContext(scope, draft as GuildDraft);
    if (!guild.isDeleted) runNow(handler, guild, event);
  };
  return { op: storedOps.contentListener(plugin), hear };
}

function observer(scope: Scope): Listener {
  const { plugin } = scope;
  const handler: AnyHandler = (context, event) => plugin.observer!.hear(context, event);
  const hear = (draft: Draft<unknown>, event: Emitted) => {
    const facts = draft.kind === GUILD ? factsForEvents(draft as GuildDraft) : undefined;
    const actor = { actorKind: draft.kind, actorId: draft.context.name ?? draft.id };
    runNow(handler, new EffectsContext(scope, draft), { ...event, ...actor, ...(facts && { facts }) });
  };
  return { op: storedOps.observer(plugin), hear };
}

/** A guard is asked in the middle of a command, so it is given the guild without the means to change it. */
const snapshot = (scope: Scope, { id, now, state, context, release, plugins }: ReadContext) =>
  new GuildContext(scope, { id, now, state, context, release, plugins });

/** Where the kernel meets plugins in the middle of its own commands. */
export class Hooks implements GuildPlugins {
  /** Those that a parked event may have to run again. */
  readonly observers: readonly Listener[];
  readonly guildListeners: readonly Listener[];
  /** Each gives the listeners that a plugin has for an event under a release, in the order of the plugins. */
  private readonly listening: readonly ((event: string, release: Release) => Listener[])[];
  private readonly ofGuilds = new WeakMap<Release, Map<string, Listener[]>>();
  private readonly ofOthers = new Map<string, Listener[]>();
  private readonly facts = new Map<string, readonly [Scope, AnyHandler]>();
  private readonly timers = new Map<string, (draft: ReadContext, input: unknown) => unknown>();
  private readonly reserving: readonly Scope[];
  private readonly withBonuses: readonly Scope[];
  private readonly guarding: readonly Scope[];

  constructor(private readonly scopes: Scopes) {
    const { all, kernel } = scopes;
    const [observers, guildListeners]: [Listener[], Listener[]] = [[], []];
    this.listening = all.map((scope) => {
      const { plugin } = scope;
      const observing = plugin.observer && observer(scope);
      const chosen = plugin.contentListener && contentListener(scope);
      const fixed = new Map<string, Listener[]>();
      for (const event of kernel.game.eventNames) {
        const observes = observing && plugin.observer?.events.some((pattern) => matchesEvent(pattern, event));
        fixed.set(event, [...guildListener(scope, event), ...(observes ? [observing] : [])]);
        if (observes) this.ofOthers.set(event, [...(this.ofOthers.get(event) ?? []), observing]);
      }
      if (observing) observers.push(observing);
      guildListeners.push(...new Set([...fixed.values()].flat()), ...(chosen ? [chosen] : []));
      const chosenEvents = (content: Content<Contract>) => new Set(plugin.contentListener?.events(content));
      return (event, release) => {
        const isChosen = chosen && scopes.content(release).derived(chosenEvents).has(event);
        return [...(isChosen ? [chosen] : []), ...(fixed.get(event) ?? [])];
      };
    });
    for (const scope of all) {
      const { facts = {}, timers = {} } = scope.plugin;
      for (const [name, read] of Object.entries(facts)) this.facts.set(name, [scope, read as AnyHandler]);
      for (const [name, timer] of Object.entries(timers)) {
        const run = (draft: ReadContext, input: unknown) =>
          runNow(timer as AnyHandler, new GuildContext(scope, draft), input);
        this.timers.set(storedOps.timer(scope.plugin, name), run);
      }
    }
    this.observers = observers;
    this.guildListeners = guildListeners;
    this.withBonuses = all.filter(({ plugin }) => plugin.unitBonuses);
    this.guarding = all.filter(({ plugin }) => plugin.guards);
    this.reserving = all.filter(({ plugin }) => plugin.reservations);
  }

  listenersOf(actorKind: string, event: string, release: Release): readonly Listener[] | undefined {
    if (actorKind !== GUILD) return this.ofOthers.get(event);
    let index = this.ofGuilds.get(release);
    if (!index) this.ofGuilds.set(release, (index = new Map()));
    let listeners = index.get(event);
    if (!listeners) index.set(event, (listeners = this.listening.flatMap((of) => of(event, release))));
    return listeners.length > 0 ? listeners : undefined;
  }

  unitBonuses(guild: ReadContext, vesselId: string): readonly UnitBonus[] {
    return this.withBonuses.flatMap(
      (scope) => runNow(scope.plugin.unitBonuses as AnyHandler, snapshot(scope, guild), vesselId) as UnitBonus[],
    );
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
