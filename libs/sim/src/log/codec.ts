import { BattleError } from '../errors.js';
import { EVENT_SIZES, EVENT_TYPES, EVENTS } from './events.js';
import type { BattleEvent, EventLog, FieldKind, PackedLog } from './events.js';

const FORMAT = 1;
const FIELDS = EVENT_TYPES.map((type) => Object.entries<FieldKind>(EVENTS[type]));

/** It gives where the next one goes. */
function writeVarint(bytes: Uint8Array, at: number, word: number): number {
  let rest = ((word << 1) ^ (word >> 31)) >>> 0;
  for (; rest > 0x7f; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  return at + 1;
}

/** The stored form: a format byte, a line of JSON, then each word as a zigzag varint, with ticks as differences. */
export function encodeLog({ header, names, words }: PackedLog): Uint8Array {
  const line = new TextEncoder().encode(`${JSON.stringify({ header, names })}\n`);
  const bytes = new Uint8Array(1 + line.length + words.length * 5);
  bytes[0] = FORMAT;
  bytes.set(line, 1);
  let size = 1 + line.length;
  for (let at = 0, tick = 0; at < words.length;) {
    const end = at + EVENT_SIZES[words[at]!]!;
    size = writeVarint(bytes, size, words[at++]!);
    size = writeVarint(bytes, size, words[at]! - tick);
    tick = words[at++]!;
    while (at < end) size = writeVarint(bytes, size, words[at++]!);
  }
  return bytes.slice(0, size);
}

/** Makes an event of its fields' words, which `next` gives one by one. */
function readEvent(code: number, tick: number, names: readonly string[], next: () => number): BattleEvent {
  const event: Record<string, unknown> = { tick, type: EVENT_TYPES[code] };
  for (const [field, kind] of FIELDS[code]!) {
    const word = next();
    event[field] =
      kind === 'integer' ? word : kind === 'decimal' ? word / 100 : kind === 'name' ? names[word] : word !== 0;
  }
  return event as BattleEvent;
}

/** The events of a log in memory, from one word onward. */
export function unpackEvents({ names, words }: Pick<PackedLog, 'names' | 'words'>, from = 0): BattleEvent[] {
  const events: BattleEvent[] = [];
  let at = from;
  const next = () => words[at++]!;
  while (at < words.length) events.push(readEvent(next(), next(), names, next));
  return events;
}

const damaged = () => new BattleError('This is not a whole event log in a format that this version reads.');

function readLine(line: Uint8Array): Omit<PackedLog, 'words'> {
  try {
    return JSON.parse(new TextDecoder().decode(line)) as Omit<PackedLog, 'words'>;
  } catch {
    throw damaged();
  }
}

/** The reverse of `encodeLog`. It needs no pack, and no particular engine version. */
export function unpackLog(bytes: Uint8Array): PackedLog {
  let at = bytes.indexOf(0x0a) + 1;
  if (bytes[0] !== FORMAT || at === 0) throw damaged();
  const { header, names } = readLine(bytes.subarray(1, at));

  const next = () => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      if (at >= bytes.length) throw damaged();
      byte = bytes[at++]!;
      value |= (byte & 0x7f) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  };

  const words = new Int32Array(bytes.length);
  let size = 0;
  for (let tick = 0; at < bytes.length;) {
    const fields = FIELDS[(words[size++] = next())];
    if (!fields) throw damaged();
    words[size++] = tick += next();
    for (let left = fields.length; left > 0; left--) words[size++] = next();
  }
  return { header, names, words: words.subarray(0, size) };
}

/** Reads what `encodeLog` wrote, as clients get it. */
export function decodeLog(bytes: Uint8Array): EventLog {
  const log = unpackLog(bytes);
  return { ...log.header, events: unpackEvents(log) };
}
