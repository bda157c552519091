import type { InputOf, Operation, OutputOf } from '#protocol';
import type { Release } from '../releases/releases.js';
import type { Rule } from './draft.js';
import type { GuildState } from './state.js';

export interface Seen {
  readonly id: string;
  readonly state: GuildState;
  readonly release: Release;
}

/** A feature of the guild is a list of these. */
export type Handler =
  | { readonly op: string; readonly rule: Rule<never, unknown> }
  | { readonly op: string; readonly read: (seen: Seen, input: never) => unknown };

export const command = <O extends Operation>({ name }: O, rule: Rule<InputOf<O>, OutputOf<O>>): Handler => ({
  op: name,
  rule,
});

export const read = <O extends Operation>(
  { name }: O,
  answer: (seen: Seen, input: InputOf<O>) => OutputOf<O> | Promise<OutputOf<O>>,
): Handler => ({ op: name, read: answer });
