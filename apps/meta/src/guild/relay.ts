import type { Call } from '#actors';
import type { Seen } from './handlers.js';

/** What a guild's actor adds to a call that it passes on, once it has checked the session. Keys stay private to it. */
export function onBehalfOf(
  { id: by, context }: Seen,
  key = context.call?.idempotencyKey,
): Pick<Call, 'by' | 'idempotencyKey'> {
  return { by, idempotencyKey: key && `${by}:${key}` };
}
