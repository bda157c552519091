import { isIPv6 } from 'node:net';
import { expect, test } from 'vitest';
import { ownAddress } from '../src/routing/own-address.js';

const entry = (address: string, internal = false) => ({ address, internal, family: isIPv6(address) ? 'IPv6' : 'IPv4' });
const addressOn = (host: string, ...addresses: string[]) =>
  ownAddress(
    { host, env: {} },
    { lo: [entry('127.0.0.1', true), entry('::1', true)], eth0: addresses.map((address) => entry(address)) },
  );

test('a process advertises an address that other machines can reach', () => {
  expect(addressOn('::', 'fe80::1', '169.254.7.7', '2001:db8::5')).toBe('2001:db8::5');
  expect(addressOn('::', '2001:db8::5', '192.0.2.5')).toBe('192.0.2.5');
  expect(addressOn('0.0.0.0', 'fe80::1')).toBe('127.0.0.1');
  expect(() => addressOn('0.0.0.0', '2001:db8::5')).toThrow('Use --host ::');
});
