// A change whose answer was lost may have been applied. Its idempotency key is kept until the server has said, and is
// kept in the tab's storage, since an operator who sees an error may well close the form or reload before trying again.
import { v4 as randomId } from 'uuid';
import type { z } from 'zod';
import { isProblem } from '#client';
import { LIMITS, type Operation, type OutputOf } from '#protocol';
import { ask } from '../api.js';
import { ISO_TIMES } from '../format.js';

/** Refusals that come after the key has been looked up. Others, such as 429 and 503, say nothing of an earlier attempt. */
const CONCLUSIVE_STATUSES = [404, 409, 412, 422];

interface Attempt {
  readonly key: string;
  readonly at: number;
  /** Kept only if the input holds a time. That leaves out passwords and packs. */
  readonly timed?: { readonly form: string; readonly input: unknown };
}

/** The storage key under which one form of one page keeps its unanswered attempt. */
export const attemptKeyOf = ({ name }: Operation, label: string) =>
  `guildhall.unanswered ${name} ${label} ${location.pathname}`;

export function unanswered(slot: string): Attempt | undefined {
  const attempt = JSON.parse(sessionStorage.getItem(slot) ?? 'null') as Attempt | null;
  // The server has forgotten an older key.
  return attempt && Date.now() - attempt.at < LIMITS.idempotencyHours * 3600_000 ? attempt : undefined;
}

export const forget = (slot: string) => sessionStorage.removeItem(slot);

/**
 * Returns the reply, and the input that was sent. A field such as "for 24 hours" gives a later time at each attempt, so
 * a repeat that differs only in its times sends those of the first attempt.
 */
export async function sendOnce<O extends Operation>(
  slot: string,
  operation: O,
  fields: object,
  input: z.input<O['input']>,
): Promise<[output: OutputOf<O>, sent: z.input<O['input']>]> {
  if (operation.method === 'GET') return [await ask(operation, input), input];
  const earlier = unanswered(slot);
  const json = JSON.stringify(input);
  const timeless = json.replaceAll(ISO_TIMES, '');
  const form = JSON.stringify(fields) + timeless;
  const sent = earlier?.timed?.form === form ? (earlier.timed.input as typeof input) : input;
  const attempt: Attempt = earlier ?? {
    key: randomId(),
    at: Date.now(),
    ...(timeless !== json && { timed: { form, input } }),
  };
  sessionStorage.setItem(slot, JSON.stringify(attempt));
  try {
    const output = await ask(operation, sent, attempt.key);
    forget(slot);
    return [output, sent];
  } catch (error) {
    const isAnswer = isProblem(error) && error.code !== 'outcome_unknown' && error.code !== 'internal';
    if (isAnswer && (!earlier || CONCLUSIVE_STATUSES.includes(error.status))) forget(slot);
    if (!earlier || !isProblem(error, 'idempotency_key_reused')) throw error;
    throw new Error(
      'The earlier attempt did reach the server, so this different one changed nothing. Check what it did before you send another.',
      { cause: error },
    );
  }
}
