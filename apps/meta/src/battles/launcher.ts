import type { Router } from '#actors';
import { Batcher, type BattleQueue, BATTLES_PER_JOB, LIVE_BATTLE, WAKE_BATTLE } from '#platform';
import type { BattleView } from '#protocol';
import type { Draft } from '../guild/draft.js';
import type { Backlog } from './backlog.js';
import { type Challenge, start } from './rules.js';

export type Launch = (draft: Draft, challenge: Challenge) => BattleView;

/** Starts a battle, and hands it to the workers once it is stored. A sweep makes up for a hand-over that fails. */
export function launcher(queue: BattleQueue, backlog: Backlog, router: Router): Launch {
  const jobs = new Batcher<string>((ids) => queue.add({ ids }).then(() => []), { most: BATTLES_PER_JOB });
  const wake = (id: string) => router.call({ kind: LIVE_BATTLE, id, op: WAKE_BATTLE, input: {} }).catch(() => {});
  return (draft, challenge) => {
    if (!challenge.live) backlog.requireRoom();
    const view = start(draft, challenge);
    draft.afterCommit(() => void (challenge.live ? wake(view.id) : jobs.add(view.id)));
    return view;
  };
}
