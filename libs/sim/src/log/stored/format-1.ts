// Format 1, which 0.1.0 wrote: one event after another, each word a zigzag varint, and the tick as a difference.
import { damagedLog } from '../../errors.js';
import { EVENT_SIZES } from '../events.js';

export function readFormat1(bytes: Uint8Array): Int32Array {
  let at = 0;
  const next = () => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      if (at === bytes.length) throw damagedLog();
      byte = bytes[at++]!;
      value |= (byte & 0x7f) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  };
  // Each word takes a byte at least.
  const words = new Int32Array(bytes.length);
  let count = 0;
  for (let tick = 0; at < bytes.length;) {
    const size = EVENT_SIZES[(words[count++] = next())];
    if (!size) throw damagedLog();
    words[count++] = tick += next();
    for (let left = size - 2; left > 0; left--) words[count++] = next();
  }
  return words.subarray(0, count);
}
