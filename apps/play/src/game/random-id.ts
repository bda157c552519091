/** Unlike `crypto.randomUUID`, this also works on a phone that reaches a laptop by plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
