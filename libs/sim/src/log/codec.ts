import { BattleError } from '../errors.js';
import { EVENT_SIZES, EVENT_TYPES, EVENTS } from './events.js';
import type { BattleEvent, EventLog, EventType, FieldKind, PackedLog } from './events.js';
import { applyPredictions } from './prediction.js';

const FORMAT = 2;
const FIELDS = EVENT_TYPES.map((type) => Object.entries<FieldKind>(EVENTS[type]));

/**
 * Words that repeat from event to event are stored first, then the ticks, then those that seldom repeat: mixed together,
 * they would break up the runs that compress. For each section, the places that it holds of each event.
 */
const SECTIONS = (() => {
  const placesOf = (isWanted: (type: EventType, field: string) => boolean) =>
    EVENT_TYPES.map((type) =>
      Object.keys(EVENTS[type]).flatMap((field, index) => (isWanted(type, field) ? 2 + index : [])),
    );
  const isHealth = (type: EventType, field: string) => field === 'health' && (type === 'damage' || type === 'heal');
  const isMotion = (type: EventType, field: string) => type === 'move' && field !== 'unit';
  return [
    placesOf((type, field) => !isHealth(type, field) && !isMotion(type, field)),
    EVENT_TYPES.map(() => [1]),
    placesOf(isHealth),
    placesOf(isMotion),
  ];
})();

/** It gives where the next one goes. */
function writeVarint(bytes: Uint8Array, at: number, word: number): number {
  let rest = ((word << 1) ^ (word >> 31)) >>> 0;
  for (; rest > 0x7f; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  return at + 1;
}

/** The stored form: a format byte, a line of JSON, then the sections, with each word as a zigzag varint. */
export function encodeLog({ header, names, words: original }: PackedLog): Uint8Array {
  const words = original.slice();
  applyPredictions(words, header.ticksPerSecond, false);
  const line = new TextEncoder().encode(`${JSON.stringify({ header, names, length: words.length })}\n`);
  const bytes = new Uint8Array(1 + line.length + words.length * 5);
  bytes[0] = FORMAT;
  bytes.set(line, 1);
  let size = 1 + line.length;
  for (const section of SECTIONS) {
    for (let at = 0; at < words.length; at += EVENT_SIZES[words[at]!]!) {
      if (section === SECTIONS[0]) size = writeVarint(bytes, size, words[at]!);
      for (const place of section[words[at]!]!) size = writeVarint(bytes, size, words[at + place]!);
    }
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

/** A log of format 1 does not give its `length` in words. */
type Line = Omit<PackedLog, 'words'> & { length?: number };

function readLine(line: Uint8Array): Line {
  try {
    return JSON.parse(new TextDecoder().decode(line)) as Line;
  } catch {
    throw damaged();
  }
}

class VarintReader {
  private at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at === this.bytes.length;
  }

  next(): number {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      if (this.isAtEnd) throw damaged();
      byte = this.bytes[this.at++]!;
      value |= (byte & 0x7f) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  }
}

/** Format 1 has one event after another, with its tick as a difference. */
function readInOrder(reader: VarintReader): Int32Array {
  const words = new Int32Array(reader.bytes.length);
  let size = 0;
  for (let tick = 0; !reader.isAtEnd;) {
    const fields = FIELDS[(words[size++] = reader.next())];
    if (!fields) throw damaged();
    words[size++] = tick += reader.next();
    for (let left = fields.length; left > 0; left--) words[size++] = reader.next();
  }
  return words.subarray(0, size);
}

function readSections(reader: VarintReader, { header, length = NaN }: Line): Int32Array {
  // Each word takes a byte at least.
  if (!(length >= 0 && length <= reader.bytes.length)) throw damaged();
  const words = new Int32Array(length);
  for (const section of SECTIONS) {
    for (let at = 0; at < length; at += EVENT_SIZES[words[at]!]!) {
      if (section === SECTIONS[0]) words[at] = reader.next();
      const places = section[words[at]!];
      if (!places) throw damaged();
      for (const place of places) words[at + place] = reader.next();
    }
  }
  if (!reader.isAtEnd) throw damaged();
  applyPredictions(words, header.ticksPerSecond, true);
  return words;
}

/** The reverse of `encodeLog`, for its present format and every earlier one. It needs no pack, and no particular engine version. */
export function unpackLog(bytes: Uint8Array): PackedLog {
  const start = bytes.indexOf(0x0a) + 1;
  if ((bytes[0] !== FORMAT && bytes[0] !== 1) || start === 0) throw damaged();
  const line = readLine(bytes.subarray(1, start));
  const reader = new VarintReader(bytes.subarray(start));
  return {
    header: line.header,
    names: line.names,
    words: bytes[0] === 1 ? readInOrder(reader) : readSections(reader, line),
  };
}

/** A log as clients get it. */
export const eventLogOf = (log: PackedLog): EventLog => ({ ...log.header, events: unpackEvents(log) });

/** Reads what `encodeLog` wrote, as clients get it. */
export const decodeLog = (bytes: Uint8Array): EventLog => eventLogOf(unpackLog(bytes));
