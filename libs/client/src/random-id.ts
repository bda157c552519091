/**
 * Returns 128 random bits in hex, for an idempotency key or a device id. Unlike `crypto.randomUUID`, it works on a page
 * that is served without TLS.
 */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
