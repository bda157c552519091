import type { Router } from '#actors';
import { wakeBattle } from '#battles';
import type { BattleQueue } from '#platform';
import type { BattleView } from '#protocol';
import type { GuildDraft } from '../guild/draft.js';
import type { Backlog } from './backlog.js';
import { type Challenge, start } from './rules.js';

export type Launch = (draft: GuildDraft, challenge: Challenge) => BattleView;

/** Starts a battle, and hands it to the workers once it is stored. */
export function launcher(queue: BattleQueue, backlog: Backlog, router: Router): Launch {
  return (draft, challenge) => {
    const queued = [...draft.state.pending.values()].filter(({ live }) => !live).length;
    if (!challenge.live) backlog.requireRoom(queued, draft.context.call?.isFlooding);
    const view = start(draft, challenge);
    if (!challenge.live) backlog.add(queued);
    draft.afterCommit(() => (challenge.live ? wakeBattle(router, view.id) : void queue.enqueue(view.id, queued)));
    return view;
  };
}
