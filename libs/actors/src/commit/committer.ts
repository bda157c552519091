import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Batcher, log } from '#platform';
import { CommitConnection, sqlState } from '#store';
import type { ShardClaim } from '../ownership/ownership.js';
import type { Cell } from './columns.js';
import { COMMIT_TUNING, executeCommits } from './statement.js';
import type { Writer } from './writer.js';

const BATCH_BYTES = 4 * 1024 * 1024;
const TURN_BYTES = 1024;
const CELL_BYTES = 8;
/** A batch that runs longer than this is taken apart, since every other write waits behind it. */
const BATCH_TIMEOUT_MS = 3000;
const SIDE_CONNECTIONS = 3;
/** How long a commit keeps retrying when it meets a lock, and the pause between tries. */
const LOCK_WAIT_MS = 5000;
const LOCK_PAUSE_MS = 100;

const LOCKED = '55P03';
const TIMED_OUT = '57014';
/**
 * These SQLSTATEs mean that the server is at fault and not the rows: it is read-only, out of disk or memory, or broken.
 */
const SERVER_FAULT = /^(25|53|58)/;
/** The server broke the connection, which it may do after committing. */
const CONNECTION_LOST = /^(08|57P|XX)/;

export interface Commit {
  readonly claim: ShardClaim;
  readonly head: { id: string; version: number; seq: number; keys: string[] | undefined };
  readonly rows: ReadonlyMap<Writer, readonly Cell[]>;
  /** The error of its last failed attempt. */
  error?: unknown;
}

export type Outcome =
  | 'committed'
  /** The actor's version was stale, or an idempotency key was already used. */
  | 'lost'
  | 'disowned'
  /** PostgreSQL refuses these rows. */
  | 'rejected'
  /** These rows took too long, even by themselves. */
  | 'timeout'
  /** The commit was rolled back, for a cause other than its rows. */
  | 'failed'
  | 'unknown';

type Outcomes = Map<Commit, Outcome | Promise<Outcome>>;

function weigh({ rows }: Commit): number {
  let bytes = TURN_BYTES;
  for (const cells of rows.values()) for (const cell of cells) bytes += CELL_BYTES + (cell?.length ?? 0);
  return bytes;
}

/** Commits that use the same writers touch the same tables. */
function byWriters(commits: Commit[]): Commit[][] {
  const groups = new Map<string, Commit[]>();
  for (const commit of commits) {
    const key = Array.from(commit.rows.keys(), ({ number }) => number).join();
    if (!groups.get(key)?.push(commit)) groups.set(key, [commit]);
  }
  return [...groups.values()];
}

/**
 * Gathers the turns of all of a process's actors into group commits. A batch that PostgreSQL refuses is halved until
 * the bad commit stands alone. Commits that meet a lock, or are slow, go on one by one over side connections.
 */
export class Committer {
  private readonly main: CommitConnection;
  private readonly side: CommitConnection;
  private readonly sideSlots = pLimit(SIDE_CONNECTIONS);
  private readonly sideStatements = new Set<Promise<unknown>>();
  private readonly batches = new Batcher<Commit, Outcome | Promise<Outcome>>((commits) => this.sendBatch(commits), {
    most: BATCH_BYTES,
    weigh,
  });

  /**
   * `fence` must end the lease of that epoch: a commit of unknown outcome could otherwise land after its actors have
   * reloaded.
   */
  constructor(
    url: string,
    private readonly fence: (epoch: number) => void,
  ) {
    this.main = new CommitConnection(url, { tuning: COMMIT_TUNING, statementTimeoutMs: BATCH_TIMEOUT_MS });
    this.side = new CommitConnection(url, { tuning: COMMIT_TUNING, connections: SIDE_CONNECTIONS });
  }

  add(commit: Commit): Promise<Outcome> {
    return this.batches.add(commit) as Promise<Outcome>;
  }

  /** Resolves when the statements now under way have ended. */
  async inFlight(): Promise<void> {
    await Promise.all([this.batches.inFlight(), ...this.sideStatements]);
  }

  async close(): Promise<void> {
    await Promise.all([this.main.close(), this.side.close()]);
  }

  private async sendBatch(commits: Commit[]): Promise<(Outcome | Promise<Outcome>)[]> {
    const outcomes: Outcomes = new Map();
    await this.sendTogether(commits, outcomes);
    return commits.map((commit) => outcomes.get(commit) ?? 'disowned');
  }

  private async sendTogether(commits: Commit[], outcomes: Outcomes): Promise<void> {
    const state = await this.attempt(this.main, commits, outcomes);
    if (state === undefined) return;
    const half = commits.length >> 1;
    const waited = state === LOCKED || state === TIMED_OUT;
    const parts = state === LOCKED ? byWriters(commits) : [commits.slice(0, half), commits.slice(half)];
    if (waited && (state === TIMED_OUT || parts.length === 1)) {
      for (const commit of commits) outcomes.set(commit, this.sendAlone(commit));
    } else if (commits.length === 1) {
      outcomes.set(commits[0]!, giveUp(commits, 'rejected'));
    } else {
      for (const part of parts) await this.sendTogether(part, outcomes);
    }
  }

  private async sendAlone(commit: Commit): Promise<Outcome> {
    const outcomes: Outcomes = new Map();
    for (const deadline = performance.now() + LOCK_WAIT_MS; ; await sleep(LOCK_PAUSE_MS)) {
      const state = await this.sideSlots(() => {
        if (performance.now() > deadline) return LOCKED;
        const statement = this.attempt(this.side, [commit], outcomes);
        this.sideStatements.add(statement);
        return statement.finally(() => this.sideStatements.delete(statement));
      });
      if (state === undefined) return outcomes.get(commit) ?? 'disowned';
      if (state !== LOCKED) return giveUp([commit], state === TIMED_OUT ? 'timeout' : 'rejected');
      if (performance.now() > deadline) return giveUp([commit], 'failed');
    }
  }

  /**
   * Sends the commits and records their outcomes. If the failure may be one commit's fault, it returns the SQLSTATE
   * instead.
   */
  private async attempt(connection: CommitConnection, all: Commit[], outcomes: Outcomes): Promise<string | undefined> {
    // Claims that have not ended all belong to the current lease, and so share its epoch.
    const commits = all.filter(({ claim }) => !claim.ended);
    const epoch = commits[0]?.claim.epoch;
    if (epoch === undefined) return undefined;
    try {
      const lost = await executeCommits(connection, commits, epoch);
      if (!lost) this.fence(epoch);
      else for (const commit of commits) outcomes.set(commit, lost.has(commit.head.id) ? 'lost' : 'committed');
    } catch (error) {
      for (const commit of commits) commit.error = error;
      const state = sqlState(error);
      const isUnknown = !state || CONNECTION_LOST.test(state);
      if (!isUnknown && !SERVER_FAULT.test(state)) return state;
      if (isUnknown) this.fence(epoch);
      const outcome = giveUp(commits, isUnknown ? 'unknown' : 'failed');
      for (const commit of commits) outcomes.set(commit, outcome);
    }
    return undefined;
  }
}

function giveUp(commits: Commit[], outcome: Outcome): Outcome {
  const error = commits[0]?.error;
  // A constraint violation may only mean that two actors raced for one key, so it is logged as a warning.
  log[sqlState(error)?.startsWith('23') ? 'warn' : 'error']({ err: error, actors: commits.length }, 'a commit failed');
  return outcome;
}
