// The kinds of shared actor that plugins define.
import { type ActorKind, type Context, type Handler, handlerTables, REFUND } from '#actors';
import { now } from '#platform';
import { Problem } from '#protocol';
import type { SharedActor } from '#server';
import { type Refund, takeRefund } from '../drafts/book-draft.js';
import { BLANK, readSharedActors, SharedDraft, type SharedReader, type SharedState } from '../shared-actors/state.js';
import { Adapter, paired, runNow, withDeadline } from './adapter.js';
import { outsideActors, ServerContext } from './contexts/server-context.js';
import { SharedContext } from './contexts/shared-context.js';
import { replay } from './guild-handlers.js';
import type { Hooks } from './hooks.js';
import { type Kernel, ownedBy, type Scope, storedOps } from './scope.js';

export type SharedHandler = Handler<SharedReader, SharedDraft>;

const readerOf = ({ releases }: Kernel, state: SharedState, context: Context): SharedReader => ({
  id: context.id,
  now: context.now,
  state,
  context,
  release: releases.shared(context.now),
});

/** A kind whose actors are stored in `shared_actors`. */
export function storedKind(
  kernel: Kernel,
  hooks: Hooks,
  name: string,
  handlers: readonly SharedHandler[],
): ActorKind<SharedState> {
  return {
    name,
    async load(id) {
      const [document = BLANK] = (await readSharedActors(kernel.database, name, [id])).values();
      return { document, cache: undefined };
    },
    ...handlerTables<SharedState, SharedReader, SharedDraft>(
      {
        reader: (state, context) => readerOf(kernel, state, context),
        decide: (state, context, command) =>
          new SharedDraft(name, state, context, kernel.releases.shared(context.now), hooks).decide(command),
      },
      [...handlers, ...hooks.listeners.observers.map(replay<SharedDraft>)],
    ),
  };
}

export function sharedKind(scope: Scope, hooks: Hooks, definition: SharedActor): ActorKind<SharedState> {
  const { plugin, kernel, scopes } = scope;
  const { kind, ids, timers = {}, returned, loadCache, admit } = definition;
  const context = (source: SharedReader) => new SharedContext(scope, source, definition);
  const isMissing = ({ document }: SharedState) => ids === 'generated' && document.version === 0;
  const requireExisting = ({ id, state }: Pick<SharedReader, 'id' | 'state'>) => {
    if (isMissing(state)) throw new Problem('not_found', `There is no ${kind} ${id}.`);
  };
  const adapter = new Adapter<SharedReader, SharedDraft>({
    context,
    admit: requireExisting,
    target: (source) => context(source).id,
  });
  const stored = storedKind(
    kernel,
    hooks,
    kind,
    ownedBy<SharedHandler>(scope, [
      ...paired(plugin.contract.operations, definition.operations).map((pair) => adapter.operation(...pair)),
      ...paired(plugin.contract.messages, definition.messages).map((pair) => adapter.message(...pair)),
      ...Object.entries(timers).map(([name, timer]) => adapter.ownMessage(storedOps.timer(plugin, name), timer)),
      {
        op: REFUND,
        command(draft, refund: Refund) {
          const refusal = takeRefund(draft, refund);
          if (returned) runNow(returned, context(draft), refusal);
        },
      },
    ]),
  );
  return {
    ...stored,
    async load(id, name = id) {
      const state = await stored.load(id);
      if (!loadCache || isMissing(state)) return state;
      const server = new ServerContext(scope, outsideActors(scope));
      const own = scopes.sliceOf(kind).read(state.document.slice);
      const cache = await withDeadline(() => loadCache(server as never, name, own as never));
      return { ...state, cache };
    },
    shouldEvict: isMissing,
    admit(state, call) {
      requireExisting({ id: call.id, state });
      admit?.(context(readerOf(kernel, state, { id: call.id, name: call.name, now: now(), call })) as never, call.op);
    },
  };
}
