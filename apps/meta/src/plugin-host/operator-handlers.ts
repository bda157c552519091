// What plugins add to the operators' actor, and to operators' views of a guild.
import { describeError } from '#actors';
import { own } from '#server';
import type { Handler, OperatorDraft, OperatorReader } from '../operators/context.js';
import type { PlayerDetails } from '../operators/guild-handlers.js';
import { relay } from '../operators/relay.js';
import { Adapter, needsNoGuild, paired, withDeadline } from './adapter.js';
import { EffectsContext } from './contexts/effects-context.js';
import { GuildContext } from './contexts/guild-context.js';
import { replay } from './guild-handlers.js';
import type { Hooks } from './hooks.js';
import { sectionsOf } from './personal-data.js';
import { ownedBy, type Scope, type Scopes } from './scope.js';

const PLAYER_FIELDS_SECONDS = 3;

function handlersOf(scope: Scope): Handler[] {
  const { plugin, scopes, kernel } = scope;
  const { contract, actors = [] } = plugin;
  const adapter = new Adapter<OperatorReader, OperatorDraft>({
    context: (source, isFlow) => new EffectsContext(scope, source, isFlow),
  });
  return [
    ...paired(contract.operations, plugin.operations)
      .filter(([operation]) => needsNoGuild(operation))
      .map(([operation, handler]) => adapter.operation(operation, handler)),
    ...actors.flatMap(({ kind, idOf, operations }) =>
      paired(contract.operations, operations)
        .filter(([{ role }]) => role)
        .map(([operation]) => relay(kernel.router, operation, (input) => scopes.addressOf(kind, idOf!(input)))),
    ),
  ];
}

export const pluginOperatorHandlers = (scopes: Scopes, hooks: Hooks): Handler[] => [
  ...scopes.all.flatMap((scope) => ownedBy(scope, handlersOf(scope))),
  ...hooks.listeners.observers.map(replay<OperatorDraft>),
];

/** Catches a plugin's error, so that operators can still view a guild whose state that plugin cannot read. */
function leaveOut({ log }: Scope, error: unknown) {
  log.error({ err: error }, 'a plugin could not describe a guild');
  return {};
}

export const playerDetails = ({ all }: Scopes): PlayerDetails => ({
  timeline: Object.fromEntries(all.flatMap((scope) => sectionsOf(scope, scope.plugin.timeline))),

  searchFields(slices) {
    const parts = all.map((scope) => {
      const { plugin, slice } = scope;
      try {
        return plugin.searchFields?.(slice.read(own(slices, plugin.name)));
      } catch (error) {
        return leaveOut(scope, error);
      }
    });
    return Object.assign({}, ...parts) as object;
  },

  async playerFields(source) {
    const stored = Object.entries(source.state.document.plugins);
    const plugins: Record<string, unknown> = Object.fromEntries(stored.map(([name, { state }]) => [name, state]));
    const describe = async (scope: Scope) => {
      const guild = new GuildContext(scope, source);
      if (scope.plugin.state) plugins[scope.plugin.name] = guild.state;
      // The deadline is well within the gateway's, so that the page still shows the other plugins' fields.
      return withDeadline(() => scope.plugin.playerFields?.(guild as never), PLAYER_FIELDS_SECONDS);
    };
    const pluginErrors: Record<string, string> = {};
    const parts = await Promise.all(
      all.map((scope) =>
        describe(scope).catch((error: unknown) => {
          pluginErrors[scope.plugin.name] = describeError(error);
          return leaveOut(scope, error);
        }),
      ),
    );
    return Object.assign({}, ...parts, { plugins, pluginErrors }) as object;
  },
});
