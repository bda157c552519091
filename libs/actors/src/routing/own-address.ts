import { networkInterfaces } from 'node:os';
import type { Settings } from '#platform';

/** Other machines may not reach a link-local address, and even an IPv6-only host often has one for IPv4. */
const LINK_LOCAL = /^(169\.254\.|fe[89ab].:)/i;

/** The address at which other processes should call this one. */
export function ownAddress({ host, env }: Settings, interfaces = networkInterfaces()): string {
  if (env.GUILDHALL_PEER_HOST) return env.GUILDHALL_PEER_HOST;
  if (host !== '0.0.0.0' && host !== '::') return host;
  const outside = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address));
  const found = outside.find(({ family }) => family === 'IPv4') ?? outside[0];
  if (found?.family === 'IPv6' && host === '0.0.0.0') {
    throw new Error('This machine has only IPv6 addresses, and --host 0.0.0.0 listens on none of them. Use --host ::');
  }
  return found?.address ?? (host === '::' ? '::1' : '127.0.0.1');
}
