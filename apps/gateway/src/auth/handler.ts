import type { InputOf, Operation, OutputOf } from '#protocol';
import type { Player } from './tokens.js';

/** `player` is unset only for a public operation. */
export type Handler = (input: never, idempotencyKey: string | undefined, player: Player) => Promise<unknown>;

/** Pairs an operation with a handler that runs in the gateway, and checks their types against each other. */
export const handle = <O extends Operation>(
  operation: O,
  handler: (input: InputOf<O>, idempotencyKey: string | undefined, player: Player) => Promise<OutputOf<O>>,
): [Operation, Handler] => [operation, handler];
