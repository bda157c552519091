// How a plugin with its own tables joins in exports, erasure, audits and retention. State and collections need none of
// this.
import type { z } from 'zod';
import type { Pack } from '#content';
import { type Contract, Problem } from '#contract';
import { Prisma } from '#store';
import type { Guild, GuildReader } from './contexts/guild.js';
import type { Frozen, ReadContext, ServerContext } from './contexts/server.js';

/** One section of a player's export. It gives up to `limit` records after a key, each with its own key. */
export type ExportSection<Context, Row extends object = object> = (
  context: Context,
  after: unknown,
  limit: number,
) => Promise<[key: unknown, record: Row][]>;

/** One line of a guild's timeline, which operators of every role can read. */
export interface TimelineEntry {
  readonly at: number | Date;
  /** Such as "Bought a Chest of Gems". */
  readonly title: string;
  readonly note?: string | null | undefined;
  readonly battleId?: string | undefined;
  readonly operator?: string | undefined;
  /** What the guild gained or lost. The ledger's own entries show that already. */
  readonly goods?: Readonly<Record<string, number>> | undefined;
  readonly details?: object | undefined;
}

/** One kind of entry of a guild's timeline. It gives them newest first, and is made as an export's section is. */
export type TimelineSource<Context> = ExportSection<Context, TimelineEntry>;

export const badCursor = () => new Problem('invalid_input', 'The cursor must be the "next" of an earlier page.');

/**
 * Makes an export or timeline section that is read a page at a time. `key` validates the key that comes back in a
 * cursor.
 */
export const pagedSection =
  <Context, Key, Row extends object>(
    key: z.ZodType<Key>,
    rows: (context: Context, after: Key | undefined, limit: number) => Promise<Row[]>,
    keyOf: (row: Row) => Key,
  ): ExportSection<Context, Row> =>
  async (context, after, limit) => {
    const { success, data } = key.optional().safeParse(after);
    if (!success) throw badCursor();
    return (await rows(context, data, limit)).map((row) => [keyOf(row), row]);
  };

/** Makes an export or timeline section that is read all at once, for records of which there are only a few. */
export const wholeSection =
  <Context, Row extends object>(
    rows: (context: Context) => readonly Row[] | Promise<readonly Row[]>,
  ): ExportSection<Context, Row> =>
  async (context, after = 0) => {
    if (!Number.isInteger(after)) throw badCursor();
    return (await rows(context)).map((row, index): [number, Row] => [index + 1, row]).slice(after as number);
  };

const ROWS_PER_BATCH = 5000;

/**
 * For a statement that deletes or updates many rows, as in `clearOld`. It runs until it changes no more rows, and must
 * change at most `limit` each time, so that it holds no lock for long.
 */
export async function inBatches(change: (limit: number) => Promise<number>): Promise<void> {
  while ((await change(ROWS_PER_BATCH)) > 0);
}

/** A place where players' goods or other content ids are stored. A release that drops one of those ids is refused. */
export interface HolderSource {
  /** The place's name for operators, such as `unclaimed mail`. */
  readonly place: string;
  /**
   * SQL that selects `asset` and `holder`. The holder is an id, such as a guild's, by which owners are counted. `lost`
   * lists the assets that the release `next` drops. Other rows are ignored, so filter by it only where that saves work.
   */
  query(lost: readonly string[], next: Pack, now: Date): Prisma.Sql;
}

/** For a holder's query: the assets in every map of amounts at a JSON path, as the table `found`. */
export const amountsAt = (column: string, path: string): Prisma.Sql => Prisma.sql`LATERAL (
  SELECT key AS asset FROM jsonb_path_query(${Prisma.raw(column)}, ${path}::jsonpath) amounts, jsonb_each(amounts)
  WHERE value > '0') found`;

/** Like `amountsAt`, for the ids at a JSON path. Each gets `prefix`, such as `relic:`. */
export const idsAt = (column: string, path: string, prefix: string): Prisma.Sql => Prisma.sql`LATERAL (
  SELECT ${prefix}::text || (name #>> '{}') AS asset
  FROM jsonb_path_query(${Prisma.raw(column)}, ${path}::jsonpath) name) found`;

export interface StoredData<C extends Contract, State> {
  /** SQL scripts, each run once, in order, at the start. Append to the list, and never edit one that has run. */
  readonly migrations?: readonly string[];
  /** What it adds to a player's data export, by the section's name. */
  readonly exports?: Readonly<Record<string, ExportSection<GuildReader<C, State>>>>;
  /** What it adds to a guild's timeline in the dashboard, by the kind of entry. */
  readonly timeline?: Readonly<Record<string, TimelineSource<GuildReader<C, State>>>>;
  /**
   * Runs in the commit that deletes a guild, and may have a lookup. The guild's state is blank by then, and the input
   * is the state that it had. If the plugin is absent, this runs with the default state when it is back.
   */
  readonly erase?: (guild: Guild<C, State>, lastState: Frozen<State>) => unknown;
  /** Queries for `guildhall audit`, by name. Each selects an `owner` and a `message` for everything that is wrong. */
  readonly auditChecks?: Readonly<Record<string, string>>;
  /**
   * SQL that selects `asset` and `amount` of the goods that were sent to the plugin's tables and still lie there, so
   * that the audit can account for them.
   */
  readonly goodsInTransit?: string;
  readonly holders?: readonly HolderSource[];
  /** Deletes the plugin's data from before this time. It is called only if GUILDHALL_RETENTION_DAYS is set. */
  readonly clearOld?: (server: ServerContext<C>, before: Date) => Promise<unknown>;
  /** Fields that it adds to a guild's row in the operators' search, from its state. */
  readonly searchFields?: (state: Frozen<State>) => object;
  /** Fields that it adds to a guild's page in the dashboard. */
  readonly playerFields?: (guild: GuildReader<C, State>) => object | Promise<object>;
}

export type QueryHandlers<C extends Contract> = {
  readonly [Key in keyof C['queries']]: (
    server: ReadContext<C>,
    input: z.output<C['queries'][Key]['input']>,
  ) => Promise<z.output<C['queries'][Key]['output']>>;
};
