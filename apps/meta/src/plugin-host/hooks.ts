import { GUILD } from '#platform';
import { type AnyHandler, type BattleEnd, type Guards, matchesEvent, own, type Reservation } from '#server';
import type { Draft, Emitted, Listener } from '../drafts/draft.js';
import type { GuildDraft } from '../guild/draft.js';
import type { GuildPlugins, ReadContext } from '../guild/read-context.js';
import { runNow } from './adapter.js';
import { EffectsContext } from './contexts/effects-context.js';
import { GuildContext } from './contexts/guild-context.js';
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

function observer(scope: Scope): Listener {
  const { plugin } = scope;
  const handler: AnyHandler = (context, event) => plugin.observer!.hear(context, event);
  const hear = (draft: Draft<unknown>, event: Emitted) => {
    const actor = { actorKind: draft.kind, actorId: draft.context.name ?? draft.id };
    runNow(handler, new EffectsContext(scope, draft), { ...event, ...actor });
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
  private readonly ofGuilds = new Map<string, Listener[]>();
  private readonly ofOthers = new Map<string, Listener[]>();
  private readonly reserving: readonly Scope[];

  constructor(private readonly scopes: Scopes) {
    const { all, kernel } = scopes;
    const observers = new Map(all.filter(({ plugin }) => plugin.observer).map((scope) => [scope, observer(scope)]));
    for (const event of kernel.game.eventNames) {
      const observing = (scope: Scope) =>
        scope.plugin.observer?.events.some((pattern) => matchesEvent(pattern, event)) ? [observers.get(scope)!] : [];
      const ofGuilds = all.flatMap((scope) => [...guildListener(scope, event), ...observing(scope)]);
      if (ofGuilds.length > 0) this.ofGuilds.set(event, ofGuilds);
      if (all.flatMap(observing).length > 0) this.ofOthers.set(event, all.flatMap(observing));
    }
    this.observers = [...observers.values()];
    this.guildListeners = [...new Set([...this.ofGuilds.values()].flat())];
    this.reserving = all.filter(({ plugin }) => plugin.reservations);
  }

  listenersOf(actorKind: string, event: string): readonly Listener[] | undefined {
    return (actorKind === GUILD ? this.ofGuilds : this.ofOthers).get(event);
  }

  guard<Name extends keyof Guards>(guild: ReadContext, name: Name, action: Guards[Name]): void {
    for (const scope of this.scopes.all) {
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

  textFilter({ release }: ReadContext) {
    return this.scopes.kernel.game.textFilter(release.pack.settings.wordFilter);
  }

  battleEnd(kind: string) {
    const scope = this.scopes.all.find(({ plugin }) => own(plugin.battles ?? {}, kind));
    const handler = scope?.plugin.battles?.[kind] as AnyHandler;
    return (
      scope && ((draft: ReadContext, end: BattleEnd) => runNow(handler, new GuildContext(scope, draft), end) as never)
    );
  }
}
