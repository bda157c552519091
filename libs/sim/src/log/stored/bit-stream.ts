import { damagedLog } from '../../errors.js';

/** The most bits that one step takes, so that they fit in an integer beside those that are pending. */
const MAX_STEP_BITS = 23;

/**
 * Writing and reading take the same steps, so that one description of a layout serves both. Each method is given a
 * value and returns it; a reader ignores what it is given, and returns what it reads.
 */
export abstract class BitStream {
  /** How many bytes have been written or read. */
  size = 0;
  /** The bits that do not fill a byte, the first lowest. */
  protected pending = 0;
  protected pendingCount = 0;

  constructor(protected readonly bytes: Uint8Array) {}

  /** Up to `MAX_STEP_BITS` bits, as they are. */
  abstract raw(count: number, given: number): number;

  /** Any 32 bits, as an Exp-Golomb code: the lowest `lowBits` cost a bit each, and those above them two. */
  abstract unsigned(lowBits: number, given: number): number;

  flag(given: boolean): boolean {
    return this.raw(1, given ? 1 : 0) === 1;
  }

  signed(lowBits: number, given: number): number {
    const zigzag = this.unsigned(lowBits, (given << 1) ^ (given >> 31));
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  /** A number that is usually from 0 to below `limit`, as a truncated binary code. The limit itself marks any other. */
  below(limit: number, given: number): number {
    const count = 31 - Math.clz32(limit + 1);
    const shortCodes = (2 << count) - limit - 1;
    const wanted = given >= 0 && given < limit ? given : limit;
    let value = this.raw(count, wanted < shortCodes ? wanted : (wanted + shortCodes) >> 1);
    if (value >= shortCodes) value = 2 * value + this.raw(1, (wanted + shortCodes) & 1) - shortCodes;
    return value < limit ? value : (limit + this.signed(0, (given - limit) | 0)) | 0;
  }
}

export class BitWriter extends BitStream {
  raw(count: number, given: number): number {
    let pending = this.pending | (given << this.pendingCount);
    let left = this.pendingCount + count;
    for (; left >= 8; left -= 8, pending >>= 8) this.bytes[this.size++] = pending;
    this.pending = pending;
    this.pendingCount = left;
    return given;
  }

  unsigned(lowBits: number, given: number): number {
    // The length comes first, in unary, and implies the highest bit.
    const length = 32 - Math.clz32(given >>> lowBits);
    const count = lowBits + Math.max(0, length - 1);
    if (length + count < MAX_STEP_BITS) {
      this.raw(length + 1 + count, (((given & ((1 << count) - 1)) << 1) | 1) << length);
    } else {
      for (let bit = 0; bit <= length; bit++) this.flag(bit === length);
      for (let bit = 0; bit < count; bit++) this.raw(1, (given >> bit) & 1);
    }
    return given;
  }

  /** Pads the last byte. */
  finish(): void {
    this.raw(7, 0);
  }
}

export class BitReader extends BitStream {
  raw(count: number): number {
    for (; this.pendingCount < count; this.pendingCount += 8) {
      if (this.size === this.bytes.length) throw damagedLog();
      this.pending |= this.bytes[this.size++]! << this.pendingCount;
    }
    const bits = this.pending & ((1 << count) - 1);
    this.pending >>= count;
    this.pendingCount -= count;
    return bits;
  }

  unsigned(lowBits: number): number {
    let length = 0;
    while (this.raw(1) === 0) length++;
    const count = lowBits + Math.max(0, length - 1);
    if (count > 31) throw damagedLog();
    const low = this.raw(Math.min(count, 16));
    return low | (count > 16 ? this.raw(count - 16) << 16 : 0) | (Math.min(length, 1) << count);
  }
}
