// Which plugins listen to an event, and in what order.
import type { Contract } from '#contract';
import { GUILD } from '#platform';
import { type AnyHandler, type Content, matchesEvent, own } from '#server';
import type { Draft, Emitted, Listener } from '../drafts/draft.js';
import type { GuildDraft } from '../guild/draft.js';
import { factsForEvents } from '../guild/event-facts.js';
import type { Release } from '../releases/release.js';
import { runNow } from './adapter.js';
import { EffectsContext } from './contexts/effects-context.js';
import { GuildContext } from './contexts/guild-context.js';
import { type Scope, type Scopes, storedOps } from './scope.js';

function guildListener(scope: Scope, event: string): Listener[] {
  const handler = own(scope.plugin.listeners ?? {}, event) as AnyHandler | undefined;
  if (!handler) return [];
  const handle = (draft: Draft<unknown>, { data }: Emitted) => {
    const guild = new GuildContext(scope, draft as GuildDraft);
    if (!guild.isDeleted || handler.evenIfDeleted) runNow(handler, guild, data);
  };
  return [{ op: storedOps.listener(scope.plugin, event), handle }];
}

function contentListener(scope: Scope): Listener {
  const { plugin } = scope;
  const handler: AnyHandler = (guild, event) => plugin.contentListener!.handle(guild, event);
  const handle = (draft: Draft<unknown>, event: Emitted) => {
    const guild = new GuildContext(scope, draft as GuildDraft);
    if (!guild.isDeleted) runNow(handler, guild, event);
  };
  return { op: storedOps.contentListener(plugin), handle };
}

function observer(scope: Scope): Listener {
  const { plugin } = scope;
  const handler: AnyHandler = (context, event) => plugin.observer!.handle(context, event);
  const handle = (draft: Draft<unknown>, event: Emitted) => {
    const facts = draft.kind === GUILD ? factsForEvents(draft as GuildDraft) : undefined;
    const actor = { actorKind: draft.kind, actorId: draft.context.name ?? draft.id };
    runNow(handler, new EffectsContext(scope, draft), { ...event, ...actor, ...(facts && { facts }) });
  };
  return { op: storedOps.observer(plugin), handle };
}

export class Listeners {
  /** These two lists hold every listener for which a parked event may be retried. */
  readonly observers: readonly Listener[];
  readonly guildListeners: readonly Listener[];
  /** Each gives the listeners that a plugin has for an event under a release, in the order of the plugins. */
  private readonly listening: readonly ((event: string, release: Release) => Listener[])[];
  private readonly ofGuilds = new WeakMap<Release, Map<string, Listener[]>>();
  private readonly ofOthers = new Map<string, Listener[]>();

  constructor(scopes: Scopes) {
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
    this.observers = observers;
    this.guildListeners = guildListeners;
  }

  of(actorKind: string, event: string, release: Release): readonly Listener[] | undefined {
    if (actorKind !== GUILD) return this.ofOthers.get(event);
    let index = this.ofGuilds.get(release);
    if (!index) this.ofGuilds.set(release, (index = new Map()));
    let listeners = index.get(event);
    if (!listeners)
      index.set(event, (listeners = this.listening.flatMap((listenersOf) => listenersOf(event, release))));
    return listeners.length > 0 ? listeners : undefined;
  }
}
