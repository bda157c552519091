import type { ActorKind, Command, Context, Read } from '#actors';
import { type InputOf, type Operation, type OutputOf, Problem } from '#protocol';
import type { Release } from '../releases/release.js';
import type { Releases } from '../releases/releases.js';
import type { BaseDraft, Documented } from './draft.js';

/** What a read may look at. A draft will do as well. */
export interface Seen<State> {
  readonly id: string;
  readonly now: number;
  readonly state: State;
  readonly context: Context;
  readonly release: Release;
}

/** A feature is a list of these. */
export interface Handler<State, Draft> {
  readonly op: string;
  readonly read?: (seen: Seen<State>, input: never) => unknown;
  readonly lookup?: (seen: Seen<State>, input: never) => Promise<unknown>;
  readonly rule?: (draft: Draft, input: never, found: never) => unknown;
}

/** Ties functions to the operations whose types they must fit. */
export function handlersFor<State, Draft>() {
  type Made = Handler<State, Draft>;
  return {
    read: <O extends Operation>(
      { name }: O,
      read: (seen: Seen<State>, input: InputOf<O>) => OutputOf<O> | Promise<OutputOf<O>>,
    ): Made => ({ op: name, read }),

    command: <O extends Operation>(
      { name }: O,
      rule: (draft: Draft, input: InputOf<O>) => OutputOf<O> | Problem,
    ): Made => ({
      op: name,
      rule,
    }),

    /** A command that reads the database first. */
    informed: <O extends Operation, Found>(
      { name }: O,
      lookup: (seen: Seen<State>, input: InputOf<O>) => Promise<Found>,
      rule: (draft: Draft, input: InputOf<O>, found: Found) => OutputOf<O> | Problem,
    ): Made => ({ op: name, lookup, rule }),

    /** A command that only other actors and roles send. */
    internal: <Input>(op: string, rule: (draft: Draft, input: Input) => unknown): Made => ({ op, rule }),
  };
}

/** For a message that must not be consumed by a refusal. The refusal becomes a fault, so the message is parked. */
export const neverRefusing =
  <Draft, Input>(rule: (draft: Draft, input: Input) => unknown) =>
  (draft: Draft, input: Input): unknown => {
    try {
      return rule(draft, input);
    } catch (error) {
      throw error instanceof Problem ? new Error(error.message, { cause: error }) : error;
    }
  };

export function wire<State extends Documented, Draft extends BaseDraft<State>>(
  Draft: new (state: State, context: Context, release: Release) => Draft,
  releases: Releases,
  handlers: readonly Handler<State, Draft>[],
): Pick<ActorKind<State>, 'reads' | 'commands' | 'lookups'> {
  const reads: Record<string, Read<State>> = {};
  const lookups: Record<string, Read<State>> = {};
  const commands: Record<string, Command<State>> = {};
  const seen = (state: State, context: Context) => ({
    id: context.id,
    now: context.now,
    state,
    context,
    release: releases.live,
  });
  for (const { op, read, lookup, rule } of handlers) {
    if (read) reads[op] = (state, input, context) => read(seen(state, context), input);
    if (lookup) lookups[op] = (state, input, context) => lookup(seen(state, context), input);
    if (!rule) continue;
    commands[op] = (state, input, context) => {
      const draft = new Draft(state, context, releases.live);
      return draft.decide(rule(draft, input, context.found as never));
    };
  }
  return { reads, lookups, commands };
}
