import type { InputOf, Operation, OutputOf } from '#protocol';
import type { Player } from './tokens.js';

/** `player` is unset for a public operation, and for no other. */
export type Handler = (input: never, idempotencyKey: string | undefined, player: Player) => Promise<unknown>;

/** Ties an operation to the gateway's own handler of it. */
export const handle = <O extends Operation>(
  operation: O,
  handler: (input: InputOf<O>, idempotencyKey: string | undefined, player: Player) => Promise<OutputOf<O>>,
): [Operation, Handler] => [operation, handler];
