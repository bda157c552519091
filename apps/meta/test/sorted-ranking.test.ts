import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SortedRanking } from '../src/rankings/sorted-ranking.js';

const id = fc.nat(59).map((n) => `${n}`.padStart(2, '0'));
const entry = fc.record({ id, score: fc.integer({ min: -2, max: 5 }), reachedAt: fc.nat(3), cohort: fc.nat(2) });
const changes = fc.array(fc.oneof({ weight: 3, arbitrary: entry }, id), { size: 'large', maxLength: 300 });
const view = ({ id }, rank) => ({ id, rank });

/** A cohort in order, worked out the slow way. */
function expected(entries, cohort) {
  const all = entries.filter((entry) => entry.cohort === cohort);
  all.sort((a, b) => b.score - a.score || a.reachedAt - b.reachedAt || b.id - a.id);
  return all.map((entry) => view(entry, 1 + all.filter(({ score }) => score > entry.score).length));
}

test('after any changes, every page, rank and count is that of a sorted list', () => {
  const property = fc.property(changes, fc.integer({ min: 1, max: 7 }), fc.nat(2), (steps, limit, cohort) => {
    const [ranking, model] = [new SortedRanking(), new Map()];
    for (const step of steps) {
      if (typeof step === 'string') {
        ranking.delete(step);
        model.delete(step);
      } else {
        ranking.set(step);
        model.set(step.id, step);
      }
    }
    const all = expected([...model.values()], cohort);
    const paged = [];
    for (let after; after !== null;) {
      const page = ranking.page({ cohort, limit, after }, view);
      paged.push(...page.entries);
      after = page.next;
    }
    expect([paged, ranking.count(cohort)]).toEqual([all, all.length]);
    expect(all.map(({ id }) => view({ id }, ranking.rankOf(ranking.get(id))))).toEqual(all);
    expect(all.map(({ id }) => ranking.page({ cohort, limit, around: id }, view).entries)).toEqual(
      all.map((_, place) => all.slice(Math.max(0, place + 1 - Math.ceil(limit / 2))).slice(0, limit)),
    );
    expect(ranking.page({ cohort, limit, around: 'nobody' }, view)).toEqual({ entries: [], next: null });
    const some = [...model.values()].filter(({ id }) => id % 2);
    expect(ranking.among(some.map(({ id }) => id)).page({ cohort, limit: 60 }, view).entries).toEqual(
      expected(some, cohort),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
