import type { Unit } from '../core/unit.js';
import type { PackedLog } from './events.js';

const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

function avalanche(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

// A typed array is slow to make, and hashing never yields, so all battles share these.
const halves = new Int32Array(2);
const bits = new DataView(new ArrayBuffer(8));
const scratch = new Int32Array(256);

/** Mixes some words into the two halves of the hash. */
function mix(words: Int32Array, count = words.length): void {
  let high = halves[0]!;
  let low = halves[1]!;
  for (let at = 0; at < count; at++) {
    high = Math.imul(high ^ words[at]!, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ words[at]!, 0x27d4eb2f);
    low ^= low >>> 13;
  }
  halves[0] = high;
  halves[1] = low;
}

function mixText(text: string): void {
  for (let from = 0; from < text.length; from += scratch.length) {
    const count = Math.min(scratch.length, text.length - from);
    for (let at = 0; at < count; at++) scratch[at] = text.charCodeAt(from + at);
    mix(scratch, count);
  }
}

/** The log rounds its numbers, so a unit's last state goes in bit for bit. */
function mixState({ x, y, health, resource }: Unit): void {
  let at = 0;
  for (const value of [x, y, health, resource]) {
    bits.setFloat64(0, value + 0);
    scratch[at++] = bits.getInt32(0);
    scratch[at++] = bits.getInt32(4);
  }
  mix(scratch, at);
}

const COMMA = Int32Array.of(0x2c);

/** A 64-bit fingerprint of all that happened. It detects divergence; it is no defence against forgery. */
export function hashBattle({ header, names, words }: PackedLog, units: readonly Unit[]): string {
  const mixId = (id: string) => {
    mix(COMMA);
    mixText(id);
  };
  halves[0] = 0x243f6a88;
  halves[1] = 0x13198a2e;
  mixText(`${header.winner},${header.ticks}`);
  for (const { relicId, guildmasterId } of header.units) mixId(relicId ?? guildmasterId!);
  for (const name of names) mixId(name);
  mix(words);
  for (const unit of units) mixState(unit);
  return hex(avalanche(halves[0])) + hex(avalanche(halves[1]));
}
