// Work that no player's request sets off.
import type { Contract } from '#contract';
import type { Effects, Siblings } from './contexts/actor.js';
import type { BaseContext, ReadContext, ServerContext } from './contexts/server.js';

export interface JobContext<C extends Contract> extends BaseContext<C>, Effects<C>, Siblings<ReadContext<C>, never> {}

/** What `run` does is committed once for each occurrence, in the whole cluster. Its lookup may run more than once. */
export interface Job<C extends Contract> {
  /** Five fields, or six with seconds first. */
  readonly cron: string;
  /** Such as `Europe/Berlin`. By default UTC. */
  readonly timeZone?: string;
  /** After an outage, run only the first of the occurrences that were missed. By default each runs. */
  readonly skipMissed?: boolean;
  readonly run: (job: JobContext<C>, occurrence: { readonly at: number }) => unknown;
}

export interface TaskContext<C extends Contract> extends ServerContext<C> {
  /** The same for every try of one task, so that the other side can recognise a repeat. */
  readonly taskId: string;
  /** From 1. */
  readonly attempt: number;
  /** Aborts when the try has had its 30 seconds. */
  readonly signal: AbortSignal;
}

/** Calls the outside, at least once. If it throws, it is tried again with growing pauses, and in the end parked. */
export type Task<C extends Contract> = (task: TaskContext<C>, input: never) => Promise<unknown>;

export interface ChoreContext<C extends Contract> extends ServerContext<C> {
  /** Aborts when the process begins to stop, which waits for the chore to return. */
  readonly signal: AbortSignal;
}

/** Upkeep that every meta process does again and again. Nothing about it is stored. */
export interface Chore<C extends Contract> {
  readonly everyMs: number;
  /** It also runs before the process serves anyone, as one that fills a cache must. */
  readonly atStart?: boolean;
  /** It also runs as the process stops, as one that empties a buffer must. */
  readonly atStop?: boolean;
  run(server: ChoreContext<C>): Promise<unknown>;
}

export interface RawRequest {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string | string[]>>;
  /** Byte for byte, as a signature needs it. */
  readonly body: Buffer;
}

export interface RawResponse {
  /** By default 200. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** Text is sent as it is, and anything else as JSON. */
  readonly body?: unknown;
}

/** An HTTP route that takes no token, such as the one for a store's notifications. It must check its caller itself. */
export interface RawRoute<C extends Contract> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  handle(server: ServerContext<C>, request: RawRequest): RawResponse | Promise<RawResponse>;
}
