import { writer } from '#actors/writers';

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

/** Stores a battle's outcome, in the commit of the actor that settles it. */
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
  sql: (source) => [
    `UPDATE battles b SET status = r.status, winner = r.winner, ticks = r.ticks, hash = r.hash, failure = r.failure,
       rewards = r.rewards, rating_change = r."ratingChange", choice_id = r."choiceId", settled_at = now()
     FROM ${source} r WHERE b.id = r.id`,
    `INSERT INTO replays (battle_id, log) SELECT id, decode(log, 'base64') FROM ${source} WHERE log IS NOT NULL`,
  ],
});
