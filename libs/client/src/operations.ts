// The client's types, all derived from the kernel's operations and the plugins' contracts.
import type { z } from 'zod';
import type { BootstrapOf, CatalogueOf, Contract } from '#contract';
import { standardContracts } from '#plugins/contracts';
import { type api, type Operation, operations, Problem } from '#protocol';

/** In each type here, `C` is the contracts of a game's own plugins. The standard ones are always known. */
export type Known<C> = C | (typeof standardContracts)[number];

type OperationsOf<C> = C extends Contract ? Exclude<C['operations'][keyof C['operations']], { role: string }> : never;
type ByName<C> = { [O in (typeof api)[keyof typeof api] | OperationsOf<Known<C>> as O['name']]: O };
export type OperationName<C = never> = keyof ByName<C> & string;

/** The server holds a verbatim field as text; to a client it is an object. */
type Side<O, Which extends 'input' | 'output'> = O extends {
  input: infer In extends z.ZodType;
  output: infer Out extends z.ZodType;
}
  ? Parsed<
      Which extends 'input' ? z.input<In> : z.output<Out>,
      'verbatim' extends keyof O ? O['verbatim'] : object,
      Which
    >
  : never;

type Parsed<Fields, Verbatim, Which extends string> =
  NonNullable<Verbatim> extends Record<Which, infer Field extends string>
    ? Omit<Fields, Field> & Record<Field, Which extends 'input' ? object : Record<string, unknown>>
    : Fields;

export type Input<Name extends OperationName<C>, C = never> = Side<ByName<C>[Name], 'input'>;
export type Output<Name extends OperationName<C>, C = never> = Name extends 'game.bootstrap'
  ? BootstrapOf<Known<C>>
  : Name extends 'content.catalogue'
    ? CatalogueOf<Known<C>>
    : Side<ByName<C>[Name], 'output'>;

export type PagedName<C = never> = {
  [Name in OperationName<C>]: 'next' extends keyof Output<Name, C> ? Name : never;
}[OperationName<C>];

export type Item<Name extends OperationName<C>, C = never> = Extract<
  Output<Name, C>[keyof Output<Name, C>],
  readonly unknown[]
>[number];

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
export type Arguments<Name extends OperationName<C>, C = never> =
  Record<string, never> extends Input<Name, C>
    ? [input?: Input<Name, C>, options?: CallOptions]
    : [input: Input<Name, C>, options?: CallOptions];

export type Fields = Record<string, unknown>;

/** One attempt at an operation. */
export interface Attempt {
  readonly operation: Operation;
  readonly input: Fields;
  readonly idempotencyKey: string | undefined;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
}

/** Gives the function that finds an operation by its name. */
export function operationFinder(contracts: readonly Contract[]): (name: string) => Operation {
  const added = [...standardContracts, ...contracts].flatMap((contract) =>
    Object.values<Operation>(contract.operations),
  );
  const byName = new Map([...operations, ...added.filter(({ role }) => !role)].map((one) => [one.name, one]));
  return (name) => {
    const operation = byName.get(name);
    if (!operation)
      throw new Problem('not_found', `There is no op "${name}". A plugin's ops need its contract in "contracts".`);
    return operation;
  };
}
