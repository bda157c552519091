// Finds handlers that could never work, such as an async command.
import type { AnyHandler } from '../handlers.js';
import type { Plugin } from '../plugin.js';

type Named = readonly [name: string, handler: unknown];

/** `setTimeout` fires at once if its delay is longer than this. */
const LONGEST_PAUSE_MS = 2 ** 31 - 1;

const labelled = (what: string, handlers: object = {}, includes = (_key: string) => true): Named[] =>
  Object.entries(handlers)
    .filter(([key]) => includes(key))
    .map(([key, handler]) => [`The ${what} "${key}"`, handler]);

/** Every handler that shares a commit, and so cannot wait. */
function commandsOf(plugin: Plugin): Named[] {
  const { contract, actors = [], jobs = {} } = plugin;
  return [
    ...[plugin, ...actors].flatMap(({ operations, messages, timers }) => [
      ...labelled('operation', operations, (key) => contract.operations[key]?.method !== 'GET'),
      ...labelled('message', messages, (key) => !contract.messages[key]?.readOnly),
      ...labelled('timer', timers),
    ]),
    ...labelled('listener', plugin.listeners),
    ...labelled('guard', plugin.guards),
    ...labelled('end of the battle', plugin.battles),
    ...Object.entries(jobs).map(([name, { run }]): Named => [`The job "${name}"`, run]),
    ['"erase"', plugin.erase],
  ];
}

/** Finds uses of `withLookup` and `flow` in places that do not support them. */
function* checkWrappers(plugin: Plugin): Generator<string> {
  const { contract, actors = [] } = plugin;
  const marks = ([, handler]: Named) => (handler ?? {}) as Partial<AnyHandler>;
  const withoutLookup = [
    ...labelled('guard', plugin.guards),
    ...labelled('end of the battle', plugin.battles),
    ...[plugin, ...actors].flatMap(({ messages }) =>
      labelled('read-only message', messages, (key) => !!contract.messages[key]?.readOnly),
    ),
  ];
  for (const named of withoutLookup) if (marks(named).lookup) yield `${named[0]} cannot have a lookup.`;

  const ofPlayers = labelled('operation', plugin.operations, (key) => !contract.operations[key]?.role);
  for (const named of commandsOf(plugin)) {
    if (marks(named).style !== 'flow' || ofPlayers.some(([name]) => name === named[0])) continue;
    // An operator's change commits with its row of the audit log, and a flow has no commit of its own.
    yield `${named[0]} cannot be a flow: only a player's operation on a guild can. Use "withLookup" and "send".`;
  }
}

export function* checkHandlers(plugin: Plugin): Generator<string> {
  yield* checkWrappers(plugin);
  for (const [name, handler] of commandsOf(plugin)) {
    if ((handler as AnyHandler | undefined)?.constructor.name === 'AsyncFunction')
      yield `${name} must not be async. To wait for something, use "withLookup", "flow" or a task.`;
  }
  for (const [name, listener] of Object.entries(plugin.listeners ?? {})) {
    if (name.endsWith('*')) yield `A listener hears one event, unlike "${name}". An observer takes patterns.`;
    if ((listener as AnyHandler).lookup) yield `The listener "${name}" cannot have a lookup. Send a message that has.`;
  }
  for (const [name, { everyMs }] of Object.entries(plugin.chores ?? {})) {
    if (!(everyMs >= 1 && everyMs <= LONGEST_PAUSE_MS))
      yield `The chore "${name}" needs "everyMs", from 1 to ${LONGEST_PAUSE_MS}.`;
  }
  for (const { path } of plugin.routes ?? []) {
    if (!path.startsWith('/')) yield `The route "${path}" must begin with "/".`;
  }
}
