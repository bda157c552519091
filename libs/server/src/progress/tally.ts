// A tally is the part of a counter's total that counts for one thing, such as today's quest. It is stored as a distance
// from the total, so the events that it counts change no state.
import { z } from 'zod';

/** The schema for a tally in a plugin's state. One without a `counterId` is paused, and its `offset` is its count. */
export const tally = z.object({ counterId: z.string().optional(), offset: z.int() });

export type Tally = Readonly<z.output<typeof tally>>;

/** The data of the event `counter.changed`. */
export interface CounterChange {
  readonly counterId: string;
  readonly amount: number;
  readonly total: number;
}

interface FactReader {
  fact(name: string, id?: string): number | boolean | string;
}

/** A counter's total over the guild's life. */
export const totalOf = (guild: FactReader, counterId: string): number => Number(guild.fact('counters', counterId));

/** How much a tally has counted. */
export const countOf = (guild: FactReader, { counterId, offset }: Tally = { offset: 0 }): number =>
  Math.max(0, offset + (counterId === undefined ? 0 : totalOf(guild, counterId)));

/**
 * The tally after a counter has changed, with that change included only if `counts`. It is the same object if nothing
 * needs to be stored.
 */
export function tallyAfter(guild: FactReader, before: Tally | undefined, change: CounterChange, counts: boolean) {
  const { counterId, amount, total } = change;
  const isRunning = before?.counterId === counterId;
  if (isRunning === counts) return before;
  if (isRunning) return { offset: before.offset + total - amount };
  return { counterId, offset: countOf(guild, before) - (total - amount) };
}

/** Pauses a tally that runs on any counter but this one. */
export const pausedUnless = (guild: FactReader, running: Tally | undefined, counterId: string | undefined) =>
  running?.counterId === undefined || running.counterId === counterId ? running : { offset: countOf(guild, running) };
