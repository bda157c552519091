import { expect, onTestFinished, test, vi } from 'vitest';
import { ChangeFeed } from '../src/rankings/changes.js';
import { Rankings } from '../src/rankings/rankings.js';
import { ROWS_PER_PAGE } from '../src/rankings/replica.js';

const UNAVAILABLE = { status: 503, code: 'unavailable' };

/** No board changes in these tests, so they need no database. */
function idleRankings() {
  const feed = vi.spyOn(ChangeFeed.prototype, 'hasReadSince').mockReturnValue(true);
  onTestFinished(() => feed.mockRestore());
  return new Rankings(undefined);
}

const entries = (count) => Array.from({ length: count }, (_, n) => ({ id: `${n}`, score: -n, reachedAt: 0 }));

test('a reader is told to try again when the process stops between two pages of a board', async () => {
  const rankings = idleRankings();
  const load = async () => (rankings.stop(), entries(1));
  await expect(rankings.read('wins', { period: 1, isFinal: false }, undefined, load)).rejects.toMatchObject(
    UNAVAILABLE,
  );
});

test('so is one that waits for its turn to load a past period', async () => {
  const rankings = idleRankings();
  // A large board that took a minute to load makes the next one wait for three.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const pages = [entries(2 * ROWS_PER_PAGE + 1), []];
  await rankings.read('wins', { period: 1, isFinal: true }, undefined, async () => {
    clock.mockReturnValue(60_000);
    return pages.shift();
  });
  const waiting = rankings.read('wins', { period: 2, isFinal: true }, undefined, async () => []);
  setImmediate(() => rankings.stop());
  await expect(waiting).rejects.toMatchObject(UNAVAILABLE);
});
