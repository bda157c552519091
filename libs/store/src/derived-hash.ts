// A derived release is never stored. Its hash begins like that of its base, and then spells out its overlays, two bits
// for each in the order of the pack's list. So any process can make it again from the hash alone, at any later time.
const BASE_DIGITS = 14;
const OVERLAY_DIGITS = 50;

/** Overlays by their places in the pack's list. */
export interface Derivation {
  readonly running: readonly number[];
  /** Overlays that are not running, but whose lasting entries the catalogue shows. */
  readonly shown: readonly number[];
}

export const baseOfHash = (hash: string): string => hash.slice(0, BASE_DIGITS);

export function derivedHash(base: string, running: readonly number[], shown: readonly number[] = []): string {
  const bits = [...running.map((place) => 2 * place), ...shown.map((place) => 2 * place + 1)];
  const mask = bits.reduce((sum, bit) => sum | (1n << BigInt(bit)), 0n);
  return mask === 0n ? base : baseOfHash(base) + mask.toString(16).padStart(OVERLAY_DIGITS, '0');
}

/** Reads the hash of a base or of a release that is derived from it. */
export function derivationOf(hash: string, base: string): Derivation {
  const mask = hash === base ? 0n : BigInt(`0x${hash.slice(-OVERLAY_DIGITS)}`);
  const places = Array.from({ length: 2 * OVERLAY_DIGITS }, (_, place) => place);
  const withBit = (bit: number) => places.filter((place) => (mask >> BigInt(2 * place + bit)) & 1n);
  return { running: withBit(0), shown: withBit(1) };
}
