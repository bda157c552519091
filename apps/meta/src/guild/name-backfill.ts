import { repeat, type Repeating } from '#platform';
import { fillNameKeys } from '#server';
import type { Database } from '#store';

const PAUSE_MS = 1000;
const BATCHES_PER_RUN = 25;

/** Computes the search keys of the names that a migration has marked, in the background. */
export function nameBackfill(database: Database): Repeating {
  let isDone = false;
  return repeat('Indexing stored names', PAUSE_MS, async () => {
    for (let batch = 0; batch < BATCHES_PER_RUN && !isDone; batch++) isDone = await fillNameKeys(database);
  });
}
