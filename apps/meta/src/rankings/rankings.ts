import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Problem } from '#protocol';
import type { RankingKey, RankingPosition, RankingRows } from '#server';
import type { Database } from '#store';
import type { Draft } from '../drafts/draft.js';
import { ChangeFeed, type ChangeListener, EVERY_BOARD, noteChange } from './changes.js';
import { Replica, ROWS_PER_PAGE } from './replica.js';

/** How far a ranking may lag behind the commits of other processes. It never lags behind this one's. */
const LAG_MS = 50;
const IDLE_MS = 900_000;
/** Of final rankings, those read last are kept until they have this many entries together. */
const FINAL_ENTRIES = 250_000;
/** What a ranking counts for beside its entries, so that empty ones are bounded too. */
const ENTRIES_PER_RANKING = 100;
/** After loading a large final ranking, the next waits this many times as long. */
const REST_FACTOR = 3;

export const boardOf = (source: { readonly name: string }, board: string) => JSON.stringify([source.name, board]);

/** The rankings that this process holds. Each is loaded when it is first read. */
export class Rankings implements ChangeListener {
  private readonly changing = new Map<string, Replica>();
  private readonly final = new Map<string, Replica>();
  private readonly feed: ChangeFeed;
  /** When each claim on a shard of guilds was first seen here. */
  private readonly claims = new WeakMap<object, number>();
  private readonly finalLoads = pLimit(1);
  private readonly stopping = new AbortController();
  private restUntil = 0;

  constructor(database: Database) {
    this.feed = new ChangeFeed(database, this);
  }

  /** `claim` is this process's on the reader, who must see what it did under its previous owner. */
  async read(
    board: string,
    { period, isFinal }: RankingKey,
    claim: object | undefined,
    load: (rows: RankingRows) => Promise<RankingPosition[]>,
  ) {
    const time = performance.now();
    if (claim && !this.claims.has(claim)) this.claims.set(claim, time);
    const since = Math.max(time - LAG_MS, (claim && this.claims.get(claim)) ?? 0);
    if (!this.feed.hasReadSince(since)) await this.feed.catchUp(since);
    const [replicas, key] = [isFinal ? this.final : this.changing, `${period} ${board}`];
    let replica = replicas.get(key);
    if (!replica) replicas.set(key, (replica = this.open(board, isFinal, load)));
    replica.readAt = time;
    if (!replica.isFresh) await replica.refresh();
    return replica.ranking;
  }

  /** Tells this process with the commit, and the others through the table. */
  note(draft: Draft<unknown>, board: string, id: string): void {
    draft.writes.push(noteChange(board, id));
    draft.afterCommit(() => this.changed(board, id));
  }

  changed(board: string, id: string): void {
    for (const replica of this.changing.values())
      if (board === EVERY_BOARD || board === replica.board) replica.markStale(id);
    if (board === EVERY_BOARD)
      for (const replica of this.final.values()) if (replica.mayHave(id)) replica.markStale(id);
  }

  reset(): void {
    this.changing.clear();
    this.final.clear();
  }

  /** Keeps up with the changes while nobody reads, and frees what is no longer needed. */
  async upkeep(): Promise<void> {
    await this.feed.catchUp(performance.now());
    this.evict();
    await this.feed.deleteOld();
  }

  stop(): void {
    // A reader who is told so tries again, and finds the guild's next owner.
    this.stopping.abort(new Problem('unavailable', 'This server is stopping.'));
  }

  private open(board: string, isFinal: boolean, load: (rows: RankingRows) => Promise<RankingPosition[]>): Replica {
    const loadPage = (rows: RankingRows) => {
      this.stopping.signal.throwIfAborted();
      return load(rows);
    };
    const replica: Replica = new Replica(board, loadPage, (loadAll) =>
      isFinal ? this.finalLoads(() => this.loadFinal(replica, loadAll)) : loadAll(),
    );
    return replica;
  }

  /** Any player can ask for one past period after another, which must not keep the process busy. */
  private async loadFinal(replica: Replica, loadAll: () => Promise<void>): Promise<void> {
    const restMs = this.restUntil - performance.now();
    const { signal } = this.stopping;
    if (restMs > 0) await sleep(restMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    const startedAt = performance.now();
    await loadAll();
    const endedAt = performance.now();
    if (replica.ranking.size > 2 * ROWS_PER_PAGE) this.restUntil = endedAt + REST_FACTOR * (endedAt - startedAt);
    this.evict();
  }

  private evict(): void {
    const idleSince = performance.now() - IDLE_MS;
    for (const [key, { readAt, isOutdated }] of this.changing)
      if (readAt < idleSince || isOutdated) this.changing.delete(key);
    let entries = 0;
    for (const [key, { readAt, ranking }] of [...this.final].sort(([, a], [, b]) => b.readAt - a.readAt)) {
      if (readAt < idleSince || entries >= FINAL_ENTRIES) this.final.delete(key);
      entries += ENTRIES_PER_RANKING + ranking.size;
    }
  }
}
