import { CLIENT_VERSION_HEADER, Problem, type ProblemDocument } from '#protocol/wire';
import { noAnswer, problemFrom } from './errors.js';
import type { Route } from './routes/route.js';
import type { Attempt, Fields } from './types/operations.js';

function segment(name: string, value: unknown): string {
  const text = typeof value === 'number' ? String(value) : value;
  // A URL drops these segments, so the request would reach another route.
  if (typeof text !== 'string' || /^\.{0,2}$/.test(text) || /\p{Surrogate}/u.test(text)) {
    throw new Problem('invalid_input', `${name}: ${JSON.stringify(value)} cannot be part of a URL`);
  }
  return encodeURIComponent(text);
}

/** Puts each field of the input where REST carries it. */
export function toHttp({ method, path, headers: inHeaders = {}, verbatim }: Route, input: Fields) {
  const hasBody = method !== 'GET' && method !== 'DELETE';
  // Outside a body, null would arrive as the text "null". It stands for an absent field, as it does on the socket.
  const isSent = ([name, value]: [string, unknown]) =>
    value !== undefined && (value !== null || (hasBody && !Object.hasOwn(inHeaders, name)));
  const rest = new Map(Object.entries(input).filter(isSent));
  const take = (name: string) => {
    const value = rest.get(name);
    rest.delete(name);
    return value;
  };
  const route = path.replaceAll(/:(\w+)/g, (_, name: string) => segment(name, take(name)));
  const headers = new Headers();
  for (const [name, header] of Object.entries(inHeaders)) if (rest.has(name)) headers.set(header, String(take(name)));
  if (!hasBody) {
    const query = new URLSearchParams([...rest].map(([name, value]): [string, string] => [name, String(value)]));
    return { path: rest.size > 0 ? `${route}?${query.toString()}` : route, headers };
  }
  headers.set('content-type', 'application/json');
  return {
    path: route,
    headers,
    body: JSON.stringify(verbatim?.input ? take(verbatim.input) : Object.fromEntries(rest)),
  };
}

/** If the body is only one field of the output, the other fields come from the `ETag` and from the input. */
function outputOf({ route: { echoed = [], verbatim, etag }, input }: Attempt, body: unknown, headers: Headers) {
  if (!verbatim?.output) return body;
  const asked = Object.entries(input).filter(([name]) => echoed.includes(name));
  const version = etag && { [etag]: Number(/\d+/.exec(headers.get('etag') ?? '')) };
  return { ...Object.fromEntries(asked), ...version, [verbatim.output]: body };
}

export async function sendRest(
  send: typeof fetch,
  url: string,
  attempt: Attempt,
  accessToken?: string,
  clientVersion?: string,
) {
  const { route, input, idempotencyKey, timeoutMs } = attempt;
  const { path, headers, body } = toHttp(route, input);
  if (accessToken) headers.set('authorization', `Bearer ${accessToken}`);
  if (clientVersion) headers.set(CLIENT_VERSION_HEADER, clientVersion);
  if (idempotencyKey) headers.set('idempotency-key', idempotencyKey);

  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  attempt.signal?.addEventListener('abort', abort);
  let response: Response;
  let text: string;
  try {
    response = await send(url + path, { method: route.method, headers, body, signal: stop.signal });
    text = await response.text();
  } catch (error) {
    attempt.signal?.throwIfAborted();
    const { message } = ((error as Error).cause ?? error) as Error;
    throw noAnswer(stop.signal.aborted ? `${url} was silent for ${timeoutMs / 1000} s` : `${url}: ${message}`);
  } finally {
    clearTimeout(timer);
    attempt.signal?.removeEventListener('abort', abort);
  }

  const type = response.headers.get('content-type') ?? '';
  if (type.startsWith('application/problem+json')) throw problemFrom(JSON.parse(text) as ProblemDocument);
  if (response.ok && type.startsWith('application/json')) return outputOf(attempt, JSON.parse(text), response.headers);
  // A proxy has answered in the server's place.
  const retryAfterSeconds = Number(response.headers.get('retry-after')) || 0;
  const detail = `${url} answered ${response.status}, and not as a Guildhall server does.`;
  if (response.status === 408) throw new Problem('request_timeout', detail, retryAfterSeconds);
  if (response.status === 429) throw new Problem('rate_limited', detail, retryAfterSeconds);
  throw new Problem(response.status >= 500 ? 'outcome_unknown' : 'malformed_request', detail, retryAfterSeconds);
}
