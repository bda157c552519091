import type { Unit } from '../core/unit.js';
import type { PackedLog } from './events.js';

const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

function avalanche(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/** Stirs some words into the two halves of a hash. */
function stir(hash: Int32Array, words: Int32Array): void {
  let high = hash[0]!;
  let low = hash[1]!;
  for (let at = 0; at < words.length; at++) {
    high = Math.imul(high ^ words[at]!, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ words[at]!, 0x27d4eb2f);
    low ^= low >>> 13;
  }
  hash[0] = high;
  hash[1] = low;
}

/** The log rounds its numbers, so the units' last state goes in bit for bit. */
function exactState(units: readonly Unit[]): Int32Array {
  const view = new DataView(new ArrayBuffer(8));
  const words = new Int32Array(units.length * 8);
  let at = 0;
  for (const { x, y, health, resource } of units) {
    for (const value of [x, y, health, resource]) {
      view.setFloat64(0, value + 0);
      words[at++] = view.getInt32(0);
      words[at++] = view.getInt32(4);
    }
  }
  return words;
}

function lettersOf(text: string): Int32Array {
  const letters = new Int32Array(text.length);
  for (let at = 0; at < text.length; at++) letters[at] = text.charCodeAt(at);
  return letters;
}

/** A 64-bit fingerprint of all that happened. It detects divergence; it is no defence against forgery. */
export function hashBattle({ header, names, words }: PackedLog, units: readonly Unit[]): string {
  const cast = header.units.map((unit) => unit.relicId ?? unit.guildmasterId);
  const hash = Int32Array.of(0x243f6a88, 0x13198a2e);
  stir(hash, lettersOf([header.winner, header.ticks, ...cast, ...names].join()));
  stir(hash, words);
  stir(hash, exactState(units));
  return hex(avalanche(hash[0]!)) + hex(avalanche(hash[1]!));
}
