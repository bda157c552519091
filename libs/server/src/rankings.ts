// A ranking is a copy of a plugin's rows that each meta process keeps sorted in memory.
import type { Contract } from '#contract';
import { Prisma } from '#store';
import type { ReadContext } from './contexts/server.js';

/** What decides where an entry stands. A higher score comes first, and of equal scores the one reached earlier. */
export interface RankingPosition {
  /** A UUID, such as a guild's. */
  readonly id: string;
  /** A whole number. */
  readonly score: number;
  /** In milliseconds since 1970. */
  readonly reachedAt: number;
  /** Each cohort is ranked by itself. By default all are in cohort 0. */
  readonly cohort?: number;
}

/** Names one of a source's rankings. It may have more fields, for `load` to read. */
export interface RankingKey {
  /** The board's name, as it is passed to `rerank`. */
  readonly board: string;
  /** Distinguishes the rankings of one board, such as its seasons. */
  readonly period: number;
  /** Its scores will never change again. */
  readonly isFinal: boolean;
}

/** Either the entries of these ids, or the next `limit` after an id, in the order of the ids. */
export type RankingRows = { readonly ids: readonly string[] } | { readonly after: string; readonly limit: number };

/** The end of a query that reads these rows: a condition on the id's column, and their order. */
export function selectRankingRows(idColumn: string, rows: RankingRows): Prisma.Sql {
  const id = Prisma.raw(idColumn);
  return 'ids' in rows
    ? Prisma.sql`${id} = ANY (${rows.ids}::uuid[])`
    : Prisma.sql`${id} > ${rows.after}::uuid ORDER BY ${id} LIMIT ${rows.limit}`;
}

export interface RankingSource<Entry extends RankingPosition = RankingPosition, Key extends RankingKey = RankingKey> {
  /** Unique in the game. */
  readonly name: string;
  /** Reads committed rows. An id that it leaves out is not on the board. */
  load(server: ReadContext<Contract>, key: Key, rows: RankingRows): Promise<Entry[]>;
}

export interface RankingQuery {
  readonly limit: number;
  /** The `next` of an earlier page, which `rankingCursor` has checked. */
  readonly after?: string | undefined;
  /** For a first page: the id to put in its middle. The page is empty if that id is not on the board. */
  readonly around?: string | undefined;
  readonly cohort?: number | undefined;
}

/** A sorted board. Equal scores share a rank, and the following ranks are skipped: 1, 2, 2, 4. */
export interface Ranking<Entry extends RankingPosition> {
  get(id: string): Entry | undefined;
  /** The rank of an entry that `get` has just given. */
  rankOf(entry: Entry): number;
  count(cohort?: number): number;
  page<View>(query: RankingQuery, view: (entry: Entry, rank: number) => View): { entries: View[]; next: string | null };
  /** These ids alone, ranked among themselves. */
  among(ids: Iterable<string>): Ranking<Entry>;
}
