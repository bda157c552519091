// One try of one delivery, by the Standard Webhooks specification.
import { createHmac } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import type { ChoreContext } from '#server';
import type { WebhookEvent, WebhooksContract } from './contract.js';
import type { Endpoint } from './options.js';

export interface Outcome {
  /** Missing if no answer came. */
  readonly status?: number;
  /** Missing on success. It holds nothing that the endpoint wrote, which could repeat a secret or a player's text. */
  readonly error?: string;
  readonly retryAfter?: string | undefined;
}

function signedHeaders({ keys }: Endpoint, id: string, body: string) {
  // The receiver compares this with its own clock, so it is not the game's time, which a test may have moved.
  const seconds = Math.floor(Date.now() / 1000);
  const signatures = keys.map((key) => createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64'));
  return {
    'content-type': 'application/json',
    'user-agent': 'Guildhall',
    'webhook-id': id,
    'webhook-timestamp': `${seconds}`,
    'webhook-signature': signatures.map((signature) => `v1,${signature}`).join(' '),
  };
}

function outcomeOf({ statusCode: status = 0, headers }: http.IncomingMessage): Outcome {
  if (status >= 200 && status < 300) return { status };
  const error = status >= 300 && status < 400 ? 'Redirects are not followed' : (http.STATUS_CODES[status] ?? 'Refused');
  return { status, error, retryAfter: headers['retry-after'] };
}

const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** Resolves once the connection is free again. The status alone decides, and the answer's body is dropped. */
export async function post(
  endpoint: Endpoint,
  event: WebhookEvent,
  { signal, isTestServer }: Pick<ChoreContext<WebhooksContract>, 'signal' | 'isTestServer'>,
): Promise<Outcome> {
  const { url, timeoutSeconds } = endpoint;
  // A studio's tests load its real config, and their purchases must not reach its real backend.
  if (isTestServer && !LOCAL_HOSTS.includes(url.hostname)) return { error: 'A test server sends only to localhost' };
  const body = JSON.stringify(event);
  const headers = signedHeaders(endpoint, event.id, body);
  return new Promise((resolve) => {
    let outcome: Outcome | undefined;
    const request = (url.protocol === 'https:' ? https : http).request(url, { method: 'POST', headers, signal });
    const timer = setTimeout(() => {
      outcome ??= { error: `No answer within ${timeoutSeconds} s` };
      request.destroy();
    }, timeoutSeconds * 1000);
    request.on('response', (response) => (outcome = outcomeOf(response.resume())));
    request.on('error', ({ code, name }: NodeJS.ErrnoException) => {
      outcome ??= { error: `The connection failed: ${code ?? name}` };
    });
    request.on('close', () => {
      clearTimeout(timer);
      resolve(outcome ?? { error: 'The connection closed without an answer' });
    });
    request.end(body);
  });
}
