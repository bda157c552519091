// The client's types, all derived from the protocol's list of operations.
import type { z } from 'zod';
import { type api, type Operation, operations, Problem } from '#protocol';

type ByName = { [O in (typeof api)[keyof typeof api] as O['name']]: O };
export type OperationName = keyof ByName;

/** The server holds a verbatim field as text; to a client it is an object. */
type Parsed<Fields, Name extends OperationName, Side extends string> =
  NonNullable<ByName[Name]['verbatim']> extends Record<Side, infer Field extends string>
    ? Omit<Fields, Field> & Record<Field, Side extends 'input' ? object : Record<string, unknown>>
    : Fields;

export type Input<Name extends OperationName> = Parsed<z.input<ByName[Name]['input']>, Name, 'input'>;
export type Output<Name extends OperationName> = Parsed<z.output<ByName[Name]['output']>, Name, 'output'>;

export type PagedName = { [Name in OperationName]: 'next' extends keyof Output<Name> ? Name : never }[OperationName];
export type Item<Name extends PagedName> = Extract<Output<Name>[keyof Output<Name>], readonly unknown[]>[number];

export interface CallOptions {
  /** By default a new one. Give your own to repeat a change after the page or process has ended. */
  idempotencyKey?: string;
  /** By default the socket while it is open, and otherwise REST. */
  via?: 'rest' | 'socket';
  /** Stops waiting and retrying. A change that was already sent may still be applied. */
  signal?: AbortSignal;
  retrySeconds?: number;
}

/** The input may be left out if all of its fields may. */
export type Arguments<Name extends OperationName> =
  Record<string, never> extends Input<Name>
    ? [input?: Input<Name>, options?: CallOptions]
    : [input: Input<Name>, options?: CallOptions];

export type Fields = Record<string, unknown>;

/** One attempt at an operation. */
export interface Attempt {
  readonly operation: Operation;
  readonly input: Fields;
  readonly idempotencyKey: string | undefined;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
}

const byName = new Map(operations.map((operation) => [operation.name, operation]));

export function operationNamed(name: string): Operation {
  const operation = byName.get(name);
  if (!operation) throw new Problem('not_found', `There is no op "${name}".`);
  return operation;
}
