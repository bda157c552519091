// Reads the plugin's options. No error repeats a URL or a secret, since a URL's path may hold a token.
import ipaddr from 'ipaddr.js';
import { z } from '#contract';

export interface WebhookEndpoint {
  /** Waiting deliveries are stored under it, and operators see it. By default the URL's host. */
  readonly name?: string;
  readonly url: string | undefined;
  /** `whsec_` and 24 to 64 random bytes in base64. During a rotation, give both, with a space between them. */
  readonly secret: string | undefined;
  /** Names of events. `*` stands for any rest of a name. */
  readonly events: readonly string[];
  /** How long a try may take, from 1 to 30. By default 15. */
  readonly timeoutSeconds?: number;
}

export interface WebhookOptions {
  readonly endpoints?: readonly WebhookEndpoint[];
  /** Events for the feed, beside those that go to an endpoint. */
  readonly feed?: { readonly events: readonly string[] };
  /** How long events and their failed deliveries are kept. By default 7, and at least 4, which the retries need. */
  readonly retentionDays?: number;
}

export interface Endpoint {
  readonly name: string;
  readonly url: URL;
  readonly keys: readonly Buffer[];
  readonly events: readonly string[];
  readonly timeoutSeconds: number;
}

const events = z.array(z.string()).min(1, 'must name an event');

const schema = z
  .strictObject({
    endpoints: z
      .array(
        z.strictObject({
          name: z
            .string()
            .regex(/^[\w.:-]{1,64}$/, 'must be 1 to 64 letters, digits, ".", ":", "_" or "-"')
            .optional(),
          url: z.string().default(''),
          secret: z.string().default(''),
          events,
          timeoutSeconds: z.int().min(1).max(30).default(15),
        }),
      )
      .default([]),
    feed: z.strictObject({ events }).optional(),
    retentionDays: z.int().min(4, 'must be at least 4, since retries take over three days').max(3650).default(7),
  })
  .refine(({ endpoints, feed }) => endpoints.length > 0 || feed, 'Give it "endpoints", a "feed" or both.');

const MAKE_SECRET = 'Make one with: echo "whsec_$(openssl rand -base64 32)"';
/** Random bytes all but never repeat so much, while a placeholder such as `AAAA…` does. */
const FEWEST_DISTINCT_BYTES = 14;

function readKey(secret: string): Buffer {
  if (!secret) throw new Error(`its secret is missing. ${MAKE_SECRET}`);
  const [, base64] = /^whsec_([A-Za-z0-9+/]+={0,2})$/.exec(secret) ?? [];
  if (!base64 || base64.length % 4 !== 0) throw new Error(`its secret must be "whsec_" and base64. ${MAKE_SECRET}`);
  const key = Buffer.from(base64, 'base64');
  if (key.length < 24 || key.length > 64 || new Set(key).size < FEWEST_DISTINCT_BYTES)
    throw new Error(`its secret must hold 24 to 64 random bytes. ${MAKE_SECRET}`);
  return key;
}

function isPrivateHost(hostname: string): boolean {
  const host = hostname.replaceAll(/[[\]]/g, '');
  if (ipaddr.isValid(host)) return ['loopback', 'private', 'uniqueLocal'].includes(ipaddr.process(host).range());
  return /^[^.]+$|\.(localhost|local|internal|svc)$/.test(host);
}

function readUrl(text: string): URL {
  if (!text) throw new Error('its URL is missing.');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    throw new Error('its URL must be a whole address, such as https://example.com/hooks.');
  if (url.protocol === 'http:' && !isPrivateHost(url.hostname))
    throw new Error('its URL must use https, since its host is not on a private network.');
  return url;
}

/** URLs and secrets tend to come from the environment, so their `mistakes` stop only a server that needs them. */
export function readOptions(options: WebhookOptions) {
  const { data, error } = schema.safeParse(options);
  if (!data) throw new Error(`Plugin "webhooks": its options are not valid.\n${z.prettifyError(error)}`);
  const endpoints: Endpoint[] = [];
  const mistakes: string[] = [];
  for (const [index, { secret, ...given }] of data.endpoints.entries()) {
    try {
      const url = readUrl(given.url);
      const name = given.name ?? url.host;
      if (endpoints.some((other) => other.name === name))
        throw new Error(`another endpoint is called "${name}". Give each a "name" of its own.`);
      endpoints.push({ ...given, name, url, keys: secret.trim().split(/\s+/).map(readKey) });
    } catch (mistake) {
      mistakes.push(`endpoints[${index}]: ${(mistake as Error).message}`);
    }
  }
  const observed = [...data.endpoints, data.feed].flatMap((part) => part?.events ?? []);
  return { endpoints, mistakes, events: [...new Set(observed)], retentionDays: data.retentionDays };
}
