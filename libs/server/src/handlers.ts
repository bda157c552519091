// A handler is a function of a context and an input. These wrap one that needs more than that.
import type { Contract } from '#contract';
import type { Siblings } from './contexts/actor.js';
import type { ServerContext } from './contexts/server.js';

type Sibling<Context, Key extends 'reader' | 'flow'> =
  Context extends Siblings<unknown, unknown> ? NonNullable<Context['siblings']>[Key] : never;

type Handler<Context, Input, Output> = (context: Context, input: Input) => Output;

/** Whom a way of signing in has proved the caller to be. */
export interface Identity {
  /** Such as `steam`. */
  readonly provider: string;
  /** The player's id there. */
  readonly subject: string;
}

export interface MessageOptions {
  /** A refusal parks the message for an operator, instead of consuming it and sending its goods back. */
  readonly neverRefuses?: boolean;
  /** It is also handled for a deleted guild, which otherwise refuses every message. */
  readonly evenIfDeleted?: boolean;
}

/** A handler as the kernel reads it. */
export interface AnyHandler extends MessageOptions {
  (context: never, input: never, found: never): unknown;
  readonly lookup?: (context: never, input: never) => unknown;
  readonly style?: 'flow' | 'identity';
}

/** The handler itself is left as it is, since it may serve twice. */
const marked = <Wrapped>(handler: (...args: never[]) => unknown, marks: object) =>
  Object.assign((...args: never[]) => handler(...args), handler, marks) as Wrapped;

/**
 * A command that must first wait for something: a collection, a table, or a service outside. The lookup changes
 * nothing, sees all that its actor did before, and may run again. It has 10 seconds.
 */
export function withLookup<Context, Input, Output, Found>(
  lookup: (context: Sibling<Context, 'reader'>, input: Input) => Found | Promise<Found>,
  command: (context: Context, input: Input, found: Found) => Output,
): Handler<Context, Input, Output> {
  return marked(command, { lookup });
}

/**
 * An operation that takes several steps, each a `call` that commits by itself. If it stops halfway, a repeat with the
 * same idempotency key goes on from there. Goods must move by `send`, which no crash can leave half done.
 */
export function flow<Context, Input, Output>(
  steps: (context: Sibling<Context, 'flow'>, input: Input) => Promise<Output>,
): Handler<Context, Input, Output> {
  return marked(steps, { style: 'flow' });
}

/**
 * A way of signing in. `verify` checks the proof, and throws `invalid_credentials` if it is false. A `public` operation
 * then gives the tokens of that identity's guild, and any other links the identity to the caller's.
 */
export function withIdentity<Context, Input, Output>(
  verify: (context: ServerContext<Contract>, input: Input) => Identity | Promise<Identity>,
): Handler<Context, Input, Output> {
  return marked(verify, { style: 'identity' });
}

export function withOptions<Context, Input, Output>(
  options: MessageOptions,
  handler: Handler<Context, Input, Output>,
): Handler<Context, Input, Output> {
  return marked(handler, options);
}
