import { Histogram } from 'prom-client';
import { Batcher, log } from '#platform';
import { type Line, sqlState } from '#store';
import type { Tenure } from '../ownership/ownership.js';
import { type CommitResult, commitStatement } from './statement.js';
import type { Writer } from './writer.js';

const BATCH_BYTES = 4 * 1024 * 1024;
const TURN_BYTES = 1024;

/** SQLSTATE classes that blame the rows: cardinality, data, constraint, deadlock, size. */
const BAD_ROWS = /^(21|22|23|40|54)/;
/** The server broke the connection, which it may do after committing. */
const CUT_OFF = /^(08|57P|XX)/;

export interface Commit {
  readonly tenure: Tenure;
  readonly head: { id: string; version: number; seq: number; keys: string[] | undefined };
  readonly rows: ReadonlyMap<Writer, string>;
}

export type Outcome =
  | 'committed'
  /** The version was stale, or a key spent. */
  | 'lost'
  | 'disowned'
  /** PostgreSQL refuses these rows. */
  | 'rejected'
  /** Rolled back, for a cause other than the rows. */
  | 'failed'
  | 'unknown';

const seconds = new Histogram({ name: 'guildhall_commit_seconds', help: 'Time of a group commit' });
const sizes = new Histogram({
  name: 'guildhall_commit_actors',
  help: 'Actors in a group commit',
  buckets: [1, 4, 16, 64, 256, 1024],
});

function weigh({ rows }: Commit): number {
  let bytes = TURN_BYTES;
  for (const text of rows.values()) bytes += text.length;
  return bytes;
}

/** Gathers the turns of all of a process's actors into group commits. */
export class Committer extends Batcher<Commit, Outcome> {
  /** `doubt` must fence the epoch: a commit of unknown outcome could still land after its actors have reloaded. */
  constructor(line: Line, doubt: (epoch: number) => void) {
    super((commits) => send(line, commits, doubt), { most: BATCH_BYTES, weigh });
  }
}

async function send(line: Line, commits: Commit[], doubt: (epoch: number) => void): Promise<Outcome[]> {
  // Live tenures all belong to the present lease.
  const live = commits.filter(({ tenure }) => !tenure.ended);
  const outcomes = new Map<Commit, Outcome>();

  async function attempt(part: Commit[], epoch: number): Promise<void> {
    const all = (outcome: Outcome) => part.forEach((commit) => outcomes.set(commit, outcome));
    try {
      const lost = await execute(line, part, epoch);
      if (!lost) return doubt(epoch);
      for (const commit of part) outcomes.set(commit, lost.has(commit.head.id) ? 'lost' : 'committed');
    } catch (error) {
      const state = sqlState(error);
      if (state && BAD_ROWS.test(state) && part.length > 1) {
        await attempt(part.slice(0, part.length >> 1), epoch);
        return attempt(part.slice(part.length >> 1), epoch);
      }
      // A broken constraint may be no more than two actors racing for one key.
      log[state?.startsWith('23') ? 'warn' : 'error']({ err: error, actors: part.length }, 'a commit failed');
      if (state && !CUT_OFF.test(state)) return all(BAD_ROWS.test(state) ? 'rejected' : 'failed');
      doubt(epoch);
      all('unknown');
    }
  }

  if (live[0]) await attempt(live, live[0].tenure.epoch);
  return commits.map((commit) => outcomes.get(commit) ?? 'disowned');
}

async function execute(line: Line, commits: Commit[], epoch: number): Promise<Set<string> | undefined> {
  const rows = new Map<Writer, string[]>();
  for (const commit of commits) {
    for (const [writer, text] of commit.rows) {
      if (!rows.get(writer)?.push(text)) rows.set(writer, [text]);
    }
  }
  const writers = [...rows.keys()].sort((a, b) => a.number - b.number);
  const stop = seconds.startTimer();
  const [{ lost }] = await line.query<CommitResult>(commitStatement(writers), [
    epoch,
    JSON.stringify(commits.map(({ head }) => head)),
    ...writers.map((writer) => `[${rows.get(writer)?.join()}]`),
  ]);
  stop();
  sizes.observe(commits.length);
  return lost === null ? undefined : new Set(lost.split(','));
}
