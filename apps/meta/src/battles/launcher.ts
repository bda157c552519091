import { Batcher, type BattleQueue, BATTLES_PER_JOB } from '#platform';
import type { BattleView } from '#protocol';
import type { Draft } from '../guild/draft.js';
import { type Challenge, start } from './rules.js';

export type Launch = (draft: Draft, challenge: Challenge) => BattleView;

/** Starts a battle, and queues it once it is stored. */
export function launcher(queue: BattleQueue): Launch {
  const jobs = new Batcher<string>((ids) => queue.add({ ids }).then(() => []), { most: BATTLES_PER_JOB });
  return (draft, challenge) => {
    const view = start(draft, challenge);
    draft.afterCommit(() => void jobs.add(view.id));
    return view;
  };
}
