import { NIL } from 'uuid';
import type { RankingPosition, RankingRows } from '#server';
import { SortedRanking } from './sorted-ranking.js';

/** Other requests get their turn between two pages. */
export const ROWS_PER_PAGE = 5000;

type Load = (rows: RankingRows) => Promise<RankingPosition[]>;

/** One ranking in memory, and the ids whose rows must be read again before it is shown. */
export class Replica {
  readonly ranking = new SortedRanking();
  /** By the monotonic clock. */
  readAt = 0;
  private readonly staleIds = new Set<string>();
  private isLoaded = false;
  /** Counts the changes that it has heard of. */
  private heard = 0;
  /** How many of them `ranking` holds, or -1 until it is loaded. */
  private applied = -1;
  private refreshing: Promise<void> | undefined;

  constructor(
    readonly board: string,
    private readonly load: Load,
    /** Runs the first load, when its turn has come. */
    private readonly queue: (loadAll: () => Promise<void>) => Promise<void>,
  ) {}

  get isFresh(): boolean {
    return this.applied === this.heard;
  }

  /** Whether it would be cheaper to load it anew. */
  get isOutdated(): boolean {
    return this.isLoaded && this.staleIds.size > this.ranking.size + ROWS_PER_PAGE;
  }

  markStale(id: string): void {
    this.staleIds.add(id);
    this.heard++;
  }

  /** A page that is being read may hold it too. */
  mayHave(id: string): boolean {
    return this.refreshing !== undefined || this.ranking.get(id) !== undefined;
  }

  /** Resolves once it holds every change that it has heard of by now. Callers share the reads. */
  async refresh(): Promise<void> {
    for (const wanted = this.heard; this.applied < wanted;) {
      await (this.refreshing ??= this.update().finally(() => (this.refreshing = undefined)));
    }
  }

  private async update(): Promise<void> {
    if (!this.isLoaded) await this.queue(() => this.loadAll());
    const { heard } = this;
    const ids = [...this.staleIds];
    this.staleIds.clear();
    try {
      for (let start = 0; start < ids.length; start += ROWS_PER_PAGE) {
        const page = ids.slice(start, start + ROWS_PER_PAGE);
        const entries = await this.load({ ids: page });
        for (const id of page) this.ranking.delete(id);
        for (const entry of entries) this.ranking.set(entry);
      }
    } catch (error) {
      for (const id of ids) this.staleIds.add(id);
      throw error;
    }
    this.applied = heard;
  }

  private async loadAll(): Promise<void> {
    for (let after: string | undefined = NIL; after !== undefined;) {
      const entries: RankingPosition[] = await this.load({ after, limit: ROWS_PER_PAGE });
      for (const entry of entries) this.ranking.set(entry);
      after = entries.at(-1)?.id;
    }
    this.isLoaded = true;
  }
}
