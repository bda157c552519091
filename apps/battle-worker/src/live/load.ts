import { LRUCache } from 'lru-cache';
import { writer } from '#actors';
import { openRelease, type PackFormat } from '#content';
import { batched } from '#platform';
import { type BattleInput, compileRules, type LiveCommand, openLive, type TeamName } from '#sim';
import { type BattleRow, type Database, packReader } from '#store';
import { NEEDS_NEWER_WORKER, versionFault } from '../settlement.js';
import { type Entry, Match } from './match.js';

const EVENTS_KEPT = 300_000;
/** The fixed overhead of a match in the cache, measured in events. */
const EVENTS_PER_MATCH = 1000;

export interface LiveState {
  /** The guild on each side. It is empty if no live battle has this id. */
  readonly players: { readonly a?: string; readonly b?: string | null };
  /** The match is mutated in place. Every change is either stored in the same turn or can be derived from the time. */
  readonly match?: Match | undefined;
  /** Why there is no match. */
  readonly failure?: unknown;
  /** Whether the outcome has been sent to the guild. */
  readonly over: boolean;
}

type LiveRow = Pick<
  BattleRow,
  | 'guildId'
  | 'defenderId'
  | 'status'
  | 'failure'
  | 'release'
  | 'input'
  | 'seed'
  | 'engineVersion'
  | 'createdAt'
  | 'settledAt'
>;

const insertEntry = writer<{ number: number; tick: number; side: string; command: string; at: Date }>({
  columns: { number: 'int', tick: 'int', side: 'text', command: 'text', at: 'timestamptz' },
  sql: (source) => `INSERT INTO live_commands (battle_id, number, tick, side, command, at) SELECT * FROM ${source}`,
});

export const writeEntry = (number: number, { tick, side, command, at }: Entry) =>
  insertEntry({ number, tick, side, command: JSON.stringify(command), at: new Date(at) });

export async function readEntries(database: Database, battleId: string): Promise<Entry[]> {
  const rows = await batched(database)<{ tick: number; side: TeamName; command: string; at: Date }[]>`
    SELECT tick, side, command, at FROM live_commands WHERE battle_id = ${battleId}::uuid ORDER BY number`;
  return rows.map(({ command, at, ...row }) => ({
    ...row,
    command: JSON.parse(command) as LiveCommand | null,
    at: +at,
  }));
}

/** Matches that have ended, and so can no longer change. They are kept for the reads that follow. */
export const endedMatches = () =>
  new LRUCache<string, Match>({
    maxSize: EVENTS_KEPT,
    sizeCalculation: (match) => EVENTS_PER_MATCH + match.cursor('a') + match.cursor('b'),
  });

export function liveLoader(
  database: Database,
  format: PackFormat,
  ended: LRUCache<string, Match>,
): (id: string) => Promise<LiveState> {
  const readRelease = packReader(database, (json, _hash, running) => {
    const pack = openRelease(json, running, format);
    return { rules: compileRules(pack, format.mechanics), turnMs: pack.settings.turnSeconds * 1000 };
  });

  return async (id) => {
    const [row] = await batched(database)<LiveRow[]>`
      SELECT guild_id AS "guildId", defender_id AS "defenderId", status, failure, release, input, seed,
        engine_version AS "engineVersion", created_at AS "createdAt", settled_at AS "settledAt"
      FROM battles WHERE id = ${id}::uuid AND live`;
    if (!row) return { players: {}, over: true };
    const players = { a: row.guildId, b: row.defenderId };
    const over = row.settledAt !== null;
    if (row.status === 'failed') return { players, over, failure: row.failure };
    if (ended.has(id)) return { players, over, match: ended.get(id) };
    const { rules, turnMs } = await readRelease(row.release);
    const input = JSON.parse(row.input) as BattleInput;
    const failure = versionFault(rules, input, row.engineVersion);
    if (failure === NEEDS_NEWER_WORKER)
      throw new Error(`Battle ${id} waits for a worker with a newer engine or its mechanics.`);
    if (failure) return { players, over, failure };
    const entries = await readEntries(database, id);
    try {
      const sim = openLive(rules, input, row.seed);
      const match = new Match(id, sim, { ...players, startedAt: +row.createdAt, turnMs });
      for (const entry of entries) match.apply(entry);
      return { players, over, match };
    } catch (failure) {
      return { players, over, failure };
    }
  };
}
