import type * as sdk from '#client';

/** The contracts of the game's own plugins. The standard ones are always known. */
export const contracts = [] as const;

type Own = (typeof contracts)[number];

export type Client = sdk.Guildhall<Own>;
export type Events = sdk.Events<Own>;
export type OperationName = sdk.OperationName<Own>;
export type PagedName = sdk.PagedName<Own>;
export type Input<Name extends OperationName> = sdk.Input<Name, Own>;
export type Output<Name extends OperationName> = sdk.Output<Name, Own>;

/** For code that serves every op alike, where the compiler cannot pair a name with its input. */
export const callAny = (client: Client, op: OperationName, input: unknown, options?: sdk.CallOptions) =>
  (client.call as (...args: unknown[]) => Promise<unknown>).call(client, op, input, options);
