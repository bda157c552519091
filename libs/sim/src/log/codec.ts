import { damagedLog } from '../errors.js';
import { EVENT_TYPES, EVENTS, type BattleEvent, type EventLog, type FieldKind, type PackedLog } from './events.js';
import { BitReader, BitWriter } from './stored/bit-stream.js';
import { EventCoder } from './stored/event-coder.js';
import { readFormat1 } from './stored/format-1.js';
import { applyPredictions } from './stored/prediction.js';
import { MAX_WORDS } from './writer.js';

const FORMAT = 2;
const FIELDS = EVENT_TYPES.map((type) => Object.entries<FieldKind>(EVENTS[type]));
/** More than the longest code of any word, with the flags before it. */
const MAX_BYTES_PER_WORD = 12;

// A buffer is slow to make, and encoding never yields, so all logs of a usual size share this one.
const scratch = new ArrayBuffer(1 << 19);

/** The stored form: a format byte, a line of JSON, and then the events as a stream of bits. */
export function encodeLog({ header, names, words }: PackedLog): Uint8Array {
  const line = `${JSON.stringify({ header, names, length: words.length })}\n`;
  const room = words.byteLength + 1 + line.length * 3 + words.length * MAX_BYTES_PER_WORD;
  const buffer = room <= scratch.byteLength ? scratch : new ArrayBuffer(room);
  const predicted = new Int32Array(buffer, 0, words.length);
  predicted.set(words);
  applyPredictions(predicted, header.ticksPerSecond, false);

  const bytes = new Uint8Array(buffer, words.byteLength);
  bytes[0] = FORMAT;
  const start = 1 + new TextEncoder().encodeInto(line, bytes.subarray(1)).written;
  const writer = new BitWriter(bytes.subarray(start));
  new EventCoder(predicted, writer, header.units.length).run();
  writer.finish();
  return bytes.slice(0, start + writer.size);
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

/** A log of format 1 does not give its `length` in words. */
type Line = Omit<PackedLog, 'words'> & { length?: number };

function readLine(line: Uint8Array): Line {
  try {
    return JSON.parse(new TextDecoder().decode(line)) as Line;
  } catch {
    throw damagedLog();
  }
}

function readFormat2(bytes: Uint8Array, { header, length = NaN }: Line): Int32Array {
  if (!(length >= 0 && length <= MAX_WORDS)) throw damagedLog();
  const words = new Int32Array(length);
  const reader = new BitReader(bytes);
  new EventCoder(words, reader, header.units.length).run();
  if (reader.size !== bytes.length) throw damagedLog();
  applyPredictions(words, header.ticksPerSecond, true);
  return words;
}

/** The reverse of `encodeLog`, for its present format and every earlier one. It needs no pack, and no particular engine version. */
export function unpackLog(bytes: Uint8Array): PackedLog {
  const start = bytes.indexOf(0x0a) + 1;
  if ((bytes[0] !== FORMAT && bytes[0] !== 1) || start === 0) throw damagedLog();
  const line = readLine(bytes.subarray(1, start));
  const events = bytes.subarray(start);
  const words = bytes[0] === 1 ? readFormat1(events) : readFormat2(events, line);
  return { header: line.header, names: line.names, words };
}

/** A log as clients get it. */
export const eventLogOf = (log: PackedLog): EventLog => ({ ...log.header, events: unpackEvents(log) });

/** Reads what `encodeLog` wrote, as clients get it. */
export const decodeLog = (bytes: Uint8Array): EventLog => eventLogOf(unpackLog(bytes));
