// A handler is a function of a context and an input. These wrappers give one a lookup, several steps or options.
import type { Contract } from '#contract';
import type { RelatedContexts } from './contexts/actor.js';
import type { ServerContext } from './contexts/server.js';

type RelatedContext<Context, Key extends 'reader' | 'flow'> =
  Context extends RelatedContexts<unknown, unknown> ? NonNullable<Context['related']>[Key] : never;

type Handler<Context, Input, Output> = (context: Context, input: Input) => Output;

/** The external account that a sign-in provider has verified. */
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

/** Any handler, with the properties that the wrappers add. */
export interface AnyHandler extends MessageOptions {
  (context: never, input: never, found: never): unknown;
  readonly lookup?: (context: never, input: never) => unknown;
  readonly style?: 'flow' | 'identity';
}

/** Copies the handler before it adds properties, since the same function may be used in two places. */
const withProperties = <Wrapped>(handler: (...args: never[]) => unknown, marks: object) =>
  Object.assign((...args: never[]) => handler(...args), handler, marks) as Wrapped;

/**
 * Gives a command an async first step, to read a collection, a table or another service. The command gets its result.
 * The lookup cannot change anything, sees all earlier commands of its actor, may run more than once, and times out
 * after 10 seconds.
 */
export function withLookup<Context, Input, Output, Found>(
  lookup: (context: RelatedContext<Context, 'reader'>, input: Input) => Found | Promise<Found>,
  command: (context: Context, input: Input, found: Found) => Output,
): Handler<Context, Input, Output> {
  return withProperties(command, { lookup });
}

/**
 * An operation that takes several steps, each a `call` that commits by itself. If it stops halfway, a repeat with the
 * same idempotency key goes on from there. Goods must move by `send`, which no crash can leave half done.
 */
export function flow<Context, Input, Output>(
  steps: (context: RelatedContext<Context, 'flow'>, input: Input) => Promise<Output>,
): Handler<Context, Input, Output> {
  return withProperties(steps, { style: 'flow' });
}

/**
 * Adds a sign-in provider. `verify` checks the credentials, and throws `invalid_credentials` if they are wrong. A
 * `public` operation then returns the tokens of that identity's guild, and any other links the identity to the caller's
 * guild.
 */
export function withIdentity<Context, Input, Output>(
  verify: (context: ServerContext<Contract>, input: Input) => Identity | Promise<Identity>,
): Handler<Context, Input, Output> {
  return withProperties(verify, { style: 'identity' });
}

/** Sets options on the handler of a message or on a listener. */
export function withOptions<Context, Input, Output>(
  options: MessageOptions,
  handler: Handler<Context, Input, Output>,
): Handler<Context, Input, Output> {
  return withProperties(handler, options);
}
