// What passes between a gateway and plugins' handlers that belong to no actor: raw routes and ways of signing in.
import { randomInt } from 'node:crypto';

export const STATELESS = 'stateless';
const ADDRESSES = 64;

/** One of a few addresses, which lie in different shards and so spread such calls over the meta processes. */
export const statelessAddress = () => ({
  kind: STATELESS,
  id: `00000000-0000-4000-8000-1000000000${`${randomInt(ADDRESSES)}`.padStart(2, '0')}`,
});

export const routeOp = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

/** A raw request on its way, with its body in base64. */
export interface RouteCall {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string | string[]>>;
  readonly body: string;
}
