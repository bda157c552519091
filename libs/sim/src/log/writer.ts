import { BattleError } from '../errors.js';
import { EVENT_SIZES, EVENTS } from './events.js';

const LONGEST_EVENT = 9;
export const MAX_WORDS = 1 << 24;
/** Room for what one unit causes in a usual battle. */
const WORDS_PER_UNIT = 1024;
const NO_WORDS = new Int32Array(0);
const CAUSE_FIELDS = Object.values(EVENTS).map((fields) =>
  Object.keys(fields).findIndex((field) =>
    ['cause', 'effect', 'ability', 'surface', 'cloud', 'element'].includes(field),
  ),
);

/** A decimal as the log holds it. */
export const hundredths = (value: number): number => Math.max(-2e9, Math.min(2e9, Math.round(value * 100))) | 0;

export class LogWriter {
  readonly names: string[] = [];
  private readonly numbers = new Map<string, number>();
  private buffer = NO_WORDS;
  private size = 0;

  constructor(private readonly clock: { readonly now: number }) {}

  get words(): Int32Array {
    return this.buffer.subarray(0, this.size);
  }

  /** Call it before the first event, so that a large battle need not copy its log again and again. */
  reserve(unitCount: number): void {
    this.resize(unitCount * WORDS_PER_UNIT);
  }

  /** An id's number in this log. */
  name(id: string): number {
    let number = this.numbers.get(id);
    if (number === undefined) this.numbers.set(id, (number = this.names.push(id) - 1));
    return number;
  }

  /** Takes the fields in the order that `EVENTS` gives. */
  write(code: number, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0): void {
    const at = this.size;
    if (at + LONGEST_EVENT > this.buffer.length) this.grow();
    const { buffer } = this;
    buffer[at] = code;
    buffer[at + 1] = this.clock.now;
    buffer[at + 2] = a;
    buffer[at + 3] = b;
    buffer[at + 4] = c;
    buffer[at + 5] = d;
    buffer[at + 6] = e;
    buffer[at + 7] = f;
    buffer[at + 8] = g;
    this.size = at + EVENT_SIZES[code]!;
  }

  /** The content that the most events of this tick name, to point at the cause of a runaway. */
  busiest(): string[] {
    const { buffer } = this;
    const counts = new Map<number, number>();
    for (let at = 0; at < this.size; at += EVENT_SIZES[buffer[at]!]!) {
      const field = CAUSE_FIELDS[buffer[at]!]!;
      if (field < 0 || buffer[at + 1] !== this.clock.now) continue;
      const name = buffer[at + 2 + field]!;
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => this.names[name]!);
    // A cell that is cleared has the empty name.
    return ranked.filter(Boolean).slice(0, 3);
  }

  private grow(): void {
    if (this.buffer.length >= MAX_WORDS) {
      throw new BattleError(`The event log passed ${(MAX_WORDS * 4) >> 20} MiB at tick ${this.clock.now}.`);
    }
    this.resize(this.buffer.length * 2);
  }

  private resize(words: number): void {
    const larger = new Int32Array(Math.min(Math.max(words, WORDS_PER_UNIT), MAX_WORDS));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}
