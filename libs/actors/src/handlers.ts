// The one way in which every kind of actor is written: a list of handlers, each a function of a context and an input.
import { type InputOf, type Operation, type OutputOf, Problem } from '#protocol';
import type { ActorKind, Command, Context, Decision, Read } from './kind.js';

export interface Handler<Reader, Draft> {
  readonly op: string;
  /** The plugin that defined it, for the error about a duplicate op. The default is Guildhall. */
  readonly owner?: string;
  /** Answers from committed state, and changes nothing. */
  readonly query?: (reader: Reader, input: never) => unknown;
  /** A flow makes changes only by calling actors, so it does not block the mailbox while it waits. */
  readonly flow?: (reader: Reader, input: never) => unknown;
  readonly lookup?: ((reader: Reader, input: never) => unknown) | undefined;
  /** Runs the lookup outside the mailbox, in the queue of this name. */
  readonly lookupQueue?: string | undefined;
  /** A command is synchronous and may run more than once. If it throws, its draft is discarded. */
  readonly command?: (draft: Draft, input: never, found: never) => unknown;
}

type Reply<O extends Operation> = OutputOf<O> | Promise<OutputOf<O>>;

/** Returns helpers that check a handler's input and output types against its operation. */
export function handlersFor<Reader, Draft>() {
  type Made = Handler<Reader, Draft>;
  return {
    query: <O extends Operation>({ name }: O, query: (reader: Reader, input: InputOf<O>) => Reply<O>): Made => ({
      op: name,
      query,
    }),

    flow: <O extends Operation>({ name }: O, flow: (reader: Reader, input: InputOf<O>) => Reply<O>): Made => ({
      op: name,
      flow,
    }),

    command: <O extends Operation>(
      { name }: O,
      command: (draft: Draft, input: InputOf<O>) => OutputOf<O> | Problem,
    ): Made => ({ op: name, command }),

    commandWithLookup: <O extends Operation, Found>(
      { name }: O,
      lookup: (reader: Reader, input: InputOf<O>) => Promise<Found>,
      command: (draft: Draft, input: InputOf<O>, found: Found) => OutputOf<O> | Problem,
    ): Made => ({ op: name, lookup, command }),

    /** A command that only other actors and roles send. */
    message: <Input>(op: string, command: (draft: Draft, input: Input) => unknown): Made => ({ op, command }),
  };
}

function throwAsFault(error: unknown): never {
  const isRefusal = error instanceof Problem && error.status < 500 && error.status !== 429;
  throw isRefusal ? new Error(error.message, { cause: error }) : error;
}

/**
 * For the command or the lookup of a message that a refusal must not consume. The refusal becomes a fault, so the
 * message is parked.
 */
export const neverRefusing =
  <Args extends unknown[]>(handler: (...args: Args) => unknown) =>
  (...args: Args): unknown => {
    try {
      const result = handler(...args);
      if (result instanceof Problem) throw result;
      return result instanceof Promise ? result.catch(throwAsFault) : result;
    } catch (error) {
      return throwAsFault(error);
    }
  };

export interface Contexts<State, Reader, Draft> {
  reader(state: State, context: Context): Reader;
  /** Runs a command on a new draft, and returns the changes to commit. */
  decide(state: State, context: Context, command: (draft: Draft) => unknown, op: string): Decision<State>;
}

/** Indexes a kind's handlers by op. Throws if two handlers have the same op. */
export function handlerTables<State, Reader, Draft>(
  contexts: Contexts<State, Reader, Draft>,
  handlers: readonly Handler<Reader, Draft>[],
): Pick<ActorKind<State>, 'reads' | 'flows' | 'commands' | 'lookups' | 'lookupQueues'> {
  const table = <Value>() => Object.create(null) as Record<string, Value>;
  const [reads, flows, lookups] = [table<Read<State>>(), table<Read<State>>(), table<Read<State>>()];
  const [commands, lookupQueues] = [table<Command<State>>(), table<string>()];
  const reading =
    (read: (reader: Reader, input: never) => unknown): Read<State> =>
    (state, input, context) =>
      read(contexts.reader(state, context), input);
  const owners = new Map<string, string>();
  for (const { op, owner = 'Guildhall', query, flow, lookup, lookupQueue, command } of handlers) {
    if (owners.has(op)) throw new Error(`The op "${op}" belongs to both ${owners.get(op)} and ${owner}.`);
    owners.set(op, owner);
    if (query) reads[op] = reading(query);
    if (flow) flows[op] = reading(flow);
    if (lookup) lookups[op] = reading(lookup);
    if (lookup && lookupQueue) lookupQueues[op] = lookupQueue;
    if (!command) continue;
    commands[op] = (state, input, context) =>
      contexts.decide(state, context, (draft) => command(draft, input, context.found as never), op);
  }
  return { reads, flows, commands, lookups, lookupQueues };
}

/** A kind whose actors hold no state, and are only addresses at which some process answers. */
export const statelessKind = (name: string, handlers: readonly Handler<null, never>[]): ActorKind<null> => ({
  name,
  load: async () => null,
  ...handlerTables<null, null, never>({ reader: () => null, decide: () => ({ reply: null }) }, handlers),
});
