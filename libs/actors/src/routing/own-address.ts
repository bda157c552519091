import { networkInterfaces } from 'node:os';
import type { Settings } from '#platform';

/** The address at which other processes should call this one. */
export function ownAddress({ host, env }: Settings): string {
  if (env.GUILDHALL_PEER_HOST) return env.GUILDHALL_PEER_HOST;
  if (host !== '0.0.0.0' && host !== '::') return host;
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? '127.0.0.1';
}
