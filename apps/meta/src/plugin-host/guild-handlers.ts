// What plugins add to a guild's actor.
import { type Handler as ActorHandler, neverRefusing } from '#actors';
import type { AnyHandler, BattleEnd } from '#server';
import { battleEndOp } from '../battles/rules.js';
import type { Draft, Emitted, Listener } from '../drafts/draft.js';
import type { GuildDraft } from '../guild/draft.js';
import { type Handler, message } from '../guild/handlers.js';
import { type ReadContext, requireLiving } from '../guild/read-context.js';
import { relay } from '../guild/relay.js';
import { Adapter, needsNoGuild, paired } from './adapter.js';
import { GuildContext } from './contexts/guild-context.js';
import type { Hooks } from './hooks.js';
import { ownedBy, type Scope, type Scopes, storedOps } from './scope.js';
import { admitSubscriber } from './topics.js';

export const guildAdapter = (scope: Scope, isForDeleted = false) =>
  new Adapter<ReadContext, GuildDraft>({
    context: (source, isFlow) => new GuildContext(scope, source, isFlow),
    admit(source, { evenIfDeleted = isForDeleted }) {
      if (!evenIfDeleted || source.state.document.version === 0) requireLiving(source);
    },
    target: ({ id }) => id,
  });

/** The handler that retries a parked event, for only the listener that failed. */
export const replay = <OwnDraft extends Draft<unknown>>(listener: Listener): ActorHandler<unknown, OwnDraft> => ({
  op: listener.op,
  command: neverRefusing((draft: OwnDraft, event: Emitted) => draft.replay(listener, event)),
});

/** Runs a plugin's erasure after the deletion. If the plugin was absent then, it is given the default state. */
function lateErasure(scope: Scope, erase: AnyHandler): Handler {
  const { op, lookup, command } = guildAdapter(scope, true).ownMessage(storedOps.erase(scope.plugin), erase);
  const lastState = (given: unknown) => (given ?? scope.slice.read(undefined)) as never;
  return {
    op,
    lookup: lookup && ((guild, given) => lookup(guild, lastState(given))),
    command: (draft, given, found) => command!(draft, lastState(given), found),
  };
}

function handlersOf(scope: Scope, hooks: Hooks): Handler[] {
  const { plugin, scopes, kernel } = scope;
  const { contract, actors = [], timers = {}, battles = {}, erase } = plugin;
  const adapter = guildAdapter(scope);
  return [
    ...paired(contract.operations, plugin.operations)
      .filter(([operation, { style }]) => !needsNoGuild(operation) && style !== 'identity')
      .map(([operation, handler]) => adapter.operation(operation, handler)),
    ...paired(contract.messages, plugin.messages).map(([definition, handler]) => adapter.message(definition, handler)),
    ...Object.entries(timers).map(([name, timer]) =>
      adapter.ownMessage(storedOps.timer(plugin, name), timer as AnyHandler),
    ),
    ...Object.keys(battles).map((kind) =>
      message(
        battleEndOp(kind),
        neverRefusing((draft: GuildDraft, end: BattleEnd) => hooks.battleEnd(kind)!(draft, end)),
      ),
    ),
    ...(erase ? [lateErasure(scope, erase as AnyHandler)] : []),
    ...actors.flatMap(({ kind, idOf, operations }) =>
      paired(contract.operations, operations)
        .filter(([{ role }]) => !role)
        .map(([operation]) => relay(kernel.router, operation, (input) => scopes.addressOf(kind, idOf!(input)))),
    ),
  ];
}

export const pluginGuildHandlers = (scopes: Scopes, hooks: Hooks): Handler[] => [
  ...scopes.all.flatMap((scope) => ownedBy(scope, handlersOf(scope, hooks))),
  ...hooks.listeners.guildListeners.map(replay<GuildDraft>),
  admitSubscriber(scopes),
];
