import type { Address, Call, Router } from '#actors';
import { LIMITS, type Operation } from '#protocol';
import type { Handler } from './handlers.js';
import type { ReadContext } from './read-context.js';

/**
 * The fields of a call that a guild's actor forwards for its player. Idempotency keys are prefixed, so that guilds'
 * keys cannot collide.
 */
export const onBehalfOf = (by: string, key: string | undefined): Pick<Call, 'by' | 'idempotencyKey'> => ({
  by,
  idempotencyKey: key && `${by}:${key}`,
});

/** Pads an internal idempotency key past the longest that a player may send, so that no player can use it up. */
export const internalKey = (key: string | undefined) => key?.padStart(LIMITS.idempotencyKeyLength + 1);

/** The guild's handler of an operation that another actor answers. */
export function relay(router: Router, { name: op, method }: Operation, find: (input: never) => Address): Handler {
  const pass = ({ id, context }: ReadContext, input: never) =>
    router.call({ ...find(input), op, input, ...onBehalfOf(id, context.call?.idempotencyKey) }, method === 'GET');
  return method === 'GET' ? { op, query: pass } : { op, flow: pass };
}
