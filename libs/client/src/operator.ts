import type { z } from 'zod';
import type { Operation, OutputOf } from '#protocol';
import { sendRest } from './rest.js';
import { routeOf } from './routes/route.js';

const TIMEOUT_MS = 60_000;

export type Ask = <O extends Operation>(
  operation: O,
  input: z.input<O['input']>,
  idempotencyKey?: string,
) => Promise<OutputOf<O>>;

/**
 * Makes a function that calls operators' operations with a session's token or an API key. It rejects with a `Problem`.
 */
export const operatorClient =
  (url: string, token?: string): Ask =>
  <O extends Operation>(operation: O, input: z.input<O['input']>, idempotencyKey?: string) =>
    sendRest(
      fetch,
      url.replace(/\/+$/, ''),
      { route: routeOf(operation), input, timeoutMs: TIMEOUT_MS, idempotencyKey, signal: undefined },
      token,
    ) as Promise<OutputOf<O>>;

export { toHttp } from './rest.js';
