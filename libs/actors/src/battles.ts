// What the actors of several roles do to a battle.
import { LIVE_BATTLE, WAKE_BATTLE } from '#platform';
import { writer } from './commit/writer.js';
import type { Router } from './routing/router.js';

interface Settled {
  readonly id: string;
  readonly status: string;
  readonly winner?: string | null;
  readonly ticks?: number | null;
  readonly hash?: string | null;
  readonly log?: string;
  readonly failure?: string;
  readonly rewards?: object | null;
  readonly ratingChange?: number | null;
  readonly choiceId?: string | null;
}

export const settleBattle = writer<Settled>({
  columns: {
    id: 'uuid',
    status: 'text',
    winner: 'text',
    ticks: 'int',
    hash: 'text',
    log: 'text',
    failure: 'text',
    rewards: 'jsonb',
    ratingChange: 'int',
    choiceId: 'uuid',
  },
  sql: (source) => `
    UPDATE battles b SET status = r.status, winner = r.winner, ticks = r.ticks, hash = r.hash, failure = r.failure,
      log = decode(r.log, 'base64'), rewards = r.rewards, rating_change = r."ratingChange", choice_id = r."choiceId",
      settled_at = now()
    FROM ${source} r WHERE b.id = r.id`,
});

/** Makes a live battle look at the time. The workers' sweep makes up for a call that is lost. */
export function wakeBattle(router: Router, id: string): void {
  router.call({ kind: LIVE_BATTLE, id, op: WAKE_BATTLE, input: {} }, true).catch(() => {});
}
