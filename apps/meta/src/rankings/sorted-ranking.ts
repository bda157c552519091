import { OrderedSet } from '@js-sdsl/ordered-set';
import type { Ranking, RankingPosition, RankingQuery } from '#server';

const byPlace = (a: RankingPosition, b: RankingPosition): number =>
  (a.cohort ?? 0) - (b.cohort ?? 0) ||
  b.score - a.score ||
  a.reachedAt - b.reachedAt ||
  (a.id === b.id ? 0 : a.id < b.id ? 1 : -1);

/** Stands just before every entry of this score. */
const headOf = (cohort: number, score: number): RankingPosition => ({ cohort, score, reachedAt: -1, id: '' });

const cursorOf = ({ score, id, reachedAt }: RankingPosition) => `${score}_${id}_${reachedAt}`;

function positionOf(cursor: string, cohort: number): RankingPosition {
  const [score, id = '', reachedAt = 0] = cursor.split('_');
  return { cohort, score: Number(score), id, reachedAt: Number(reachedAt) };
}

/** A tree whose nodes know the size of their subtrees, so that a change or a rank costs a logarithm. */
export class SortedRanking<Entry extends RankingPosition> implements Ranking<Entry> {
  private readonly byId = new Map<string, Entry>();
  private readonly tree = new OrderedSet<RankingPosition>([], byPlace, true);

  get size(): number {
    return this.byId.size;
  }

  get(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  set(entry: Entry): void {
    this.delete(entry.id);
    this.byId.set(entry.id, entry);
    this.tree.insert(entry);
  }

  delete(id: string): void {
    const old = this.byId.get(id);
    if (!old) return;
    this.byId.delete(id);
    this.tree.eraseElementByKey(old);
  }

  rankOf({ cohort = 0, score }: Entry): number {
    return 1 + this.countBefore(headOf(cohort, score)) - this.countBefore(headOf(cohort, Infinity));
  }

  count(cohort = 0): number {
    return this.countBefore(headOf(cohort + 1, Infinity)) - this.countBefore(headOf(cohort, Infinity));
  }

  page<View>(query: RankingQuery, view: (entry: Entry, rank: number) => View) {
    const { limit, cohort = 0 } = query;
    const top = this.countBefore(headOf(cohort, Infinity));
    const entries: View[] = [];
    const at = this.firstOf(query, top);
    let [place, rank] = [at.index - top, 0];
    for (let last: Entry | undefined; at.isAccessible() && (at.pointer.cohort ?? 0) === cohort; at.next()) {
      if (last && entries.length === limit) return { entries, next: cursorOf(last) };
      const entry = at.pointer as Entry;
      place++;
      if (entry.score !== last?.score) rank = last ? place : this.rankOf(entry);
      entries.push(view((last = entry), rank));
    }
    return { entries, next: null };
  }

  among(ids: Iterable<string>): Ranking<Entry> {
    const part = new SortedRanking<Entry>();
    for (const id of ids) {
      const entry = this.byId.get(id);
      if (entry) part.set(entry);
    }
    return part;
  }

  /** `top` is how many entries the earlier cohorts have. */
  private firstOf({ after, around, limit, cohort = 0 }: RankingQuery, top: number) {
    if (after !== undefined) return this.tree.upperBound(positionOf(after, cohort));
    if (around === undefined) return this.tree.lowerBound(headOf(cohort, Infinity));
    const middle = this.byId.get(around);
    if (!middle || (middle.cohort ?? 0) !== cohort) return this.tree.end();
    const at = this.tree.find(middle);
    for (let steps = Math.min(at.index - top, Math.ceil(limit / 2) - 1); steps > 0; steps--) at.pre();
    return at;
  }

  private countBefore(position: RankingPosition): number {
    const at = this.tree.lowerBound(position);
    return at.isAccessible() ? at.index : this.size;
  }
}
