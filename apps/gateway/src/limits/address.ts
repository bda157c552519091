import type { IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';

const NETWORK_GROUPS = 4;

/**
 * The rate-limit key of an address. It ignores what a client can vary at will: the port, the spelling, and the lower
 * half of an IPv6 address. Undefined if the text is no address.
 */
export function networkOf(text = ''): string | undefined {
  // The usual spelling is its own key.
  if (isIPv4(text)) return text;
  const host = /^\[(.*)\](?::\d+)?$/.exec(text)?.[1] ?? text;
  const bare = [host, host.replace(/:\d+$/, '')].find((candidate) => ipaddr.isValid(candidate));
  if (bare === undefined) return undefined;
  const address = ipaddr.process(bare);
  if (address instanceof ipaddr.IPv4) return address.toString();
  const groups = address.parts.slice(0, NETWORK_GROUPS).map((group) => group.toString(16));
  return `${groups.join(':')}::/64`;
}

/** A client can write anything into `X-Forwarded-For`, so only what our own `proxies` appended counts. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 ? headers['x-forwarded-for']?.toString().split(',').at(-proxies) : undefined;
  return (forwarded && networkOf(forwarded.trim())) || (networkOf(socket.remoteAddress) ?? '');
}
