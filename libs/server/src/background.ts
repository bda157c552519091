// Background work (cron jobs, tasks and chores), and HTTP routes that are called from outside the game.
import type { Contract } from '#contract';
import type { Effects, RelatedContexts } from './contexts/actor.js';
import type { BaseContext, ReadContext, ServerContext } from './contexts/server.js';

export interface JobContext<C extends Contract>
  extends BaseContext<C>, Effects<C>, RelatedContexts<ReadContext<C>, never> {}

/**
 * A cron job. Its effects are committed once for each occurrence, in the whole cluster. Its lookup may run more than
 * once.
 */
export interface Job<C extends Contract> {
  /** A cron expression of five fields, or of six with the seconds first. */
  readonly cron: string;
  /** Such as `Europe/Berlin`. By default UTC. */
  readonly timeZone?: string;
  /** After an outage, run only the first of the occurrences that were missed. By default each runs. */
  readonly skipMissed?: boolean;
  readonly run: (job: JobContext<C>, occurrence: { readonly at: number }) => unknown;
}

export interface TaskContext<C extends Contract> extends ServerContext<C> {
  /** An id that stays the same for every attempt, so that the service that is called can recognise a repeat. */
  readonly taskId: string;
  /** The number of this attempt, from 1. */
  readonly attempt: number;
  /** Aborts when this attempt has run for 30 seconds. */
  readonly signal: AbortSignal;
}

/**
 * Background work that may call other services. It runs at least once. If it throws, it is retried with growing delays,
 * and finally parked until an operator retries it.
 */
export type Task<C extends Contract> = (task: TaskContext<C>, input: never) => Promise<unknown>;

export interface ChoreContext<C extends Contract> extends ServerContext<C> {
  /** Aborts when the process begins to shut down. The shutdown waits for the chore to return. */
  readonly signal: AbortSignal;
}

/** Periodic work that runs in every meta process, such as refreshing a cache. A missed run is not made up for. */
export interface Chore<C extends Contract> {
  readonly everyMs: number;
  /** Also run it before the process serves its first request, for example to fill a cache. */
  readonly atStart?: boolean;
  /** Also run it at shutdown, for example to flush a buffer. */
  readonly atStop?: boolean;
  run(server: ChoreContext<C>): Promise<unknown>;
}

export interface RawRequest {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string | string[]>>;
  /** The exact bytes that were sent, so that a signature over them can be checked. */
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
