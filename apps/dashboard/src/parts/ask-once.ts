// A change whose answer was lost may have been applied. Its idempotency key is kept until the server has said, and is
// kept in the tab's storage, since an operator who sees an error may well close the form or reload before trying again.
import { v4 as randomId } from 'uuid';
import type { z } from 'zod';
import { isProblem } from '#client';
import type { Operation, OutputOf } from '#protocol';
import { ask } from '../api.js';

/** Refusals that come after the key has been looked up. Others, such as 429 and 503, say nothing of an earlier attempt. */
const CONCLUSIVE_STATUSES = [404, 409, 412, 422];

const slotOf = ({ name }: Operation) => `guildhall.unanswered ${name} ${location.pathname}`;

export const isUnanswered = (operation: Operation) => sessionStorage.getItem(slotOf(operation)) !== null;

export async function askOnce<O extends Operation>(operation: O, input: z.input<O['input']>): Promise<OutputOf<O>> {
  if (operation.method === 'GET') return ask(operation, input);
  const slot = slotOf(operation);
  const earlier = sessionStorage.getItem(slot);
  const key = earlier ?? randomId();
  sessionStorage.setItem(slot, key);
  try {
    const output = await ask(operation, input, key);
    sessionStorage.removeItem(slot);
    return output;
  } catch (error) {
    const isRefusal = isProblem(error) && error.code !== 'outcome_unknown' && error.code !== 'internal';
    if (isRefusal && (earlier === null || CONCLUSIVE_STATUSES.includes(error.status))) sessionStorage.removeItem(slot);
    if (!isProblem(error, 'idempotency_key_reused')) throw error;
    throw new Error(
      'The earlier attempt did reach the server, so this different one changed nothing. Check what it did before you send another.',
      { cause: error },
    );
  }
}
