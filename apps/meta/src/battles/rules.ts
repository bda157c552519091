import { randomUUID } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import type { Settlement } from '#platform';
import { type BattleView, LIMITS, Problem } from '#protocol';
import { ENGINE_VERSION, freezeInput } from '#sim';
import type { Draft } from '../guild/draft.js';
import { withEntry } from '../guild/state.js';
import { assets } from '../ledger/book.js';
import { teamOf } from '../roster/lineup.js';
import { battleView, insertBattle, settleBattle } from './rows.js';

/** Pays for a battle and freezes everything that decides it. */
export function start(draft: Draft, encounterId: string): BattleView {
  const { release, state } = draft;
  const { team, cost, rewards } = release.get('encounters', encounterId);
  if (state.pending.size >= LIMITS.pendingBattles) {
    throw new Problem('too_many_pending', `${LIMITS.pendingBattles} battles are already waiting to be fought.`);
  }
  const input = freezeInput(release.rules, { teams: [teamOf(draft, draft.document.lineup), team] });
  const battle = {
    id: timeOrderedId(),
    encounterId,
    status: 'queued',
    seed: randomUUID(),
    release: release.hash,
    engineVersion: ENGINE_VERSION,
    cost,
    prize: rewards,
    createdAt: new Date(draft.context.now),
  };
  draft.post(assets('currency', cost, -1), { reason: 'battle.cost', reference: battle.id });
  draft.remember({ pending: withEntry(state.pending, battle.id, battle) });
  draft.writes.push(insertBattle({ ...battle, input: JSON.stringify(input) }));
  return battleView(battle);
}

/** Gives nothing, and does nothing, if the battle has settled before. */
export function settle(draft: Draft, settlement: Settlement): BattleView | undefined {
  const { id } = settlement;
  const battle = draft.state.pending.get(id);
  if (!battle) return undefined;
  if (settlement.status === 'failed') {
    draft.post(assets('currency', battle.cost), { reason: 'battle.refund', reference: id });
  } else if (settlement.winner === 'a') {
    draft.post(assets('currency', battle.prize), { reason: 'battle.reward', reference: id });
  }
  const view = battleView({ ...battle, ...settlement });
  draft.remember({ pending: withEntry(draft.state.pending, id) });
  draft.writes.push(settleBattle(settlement));
  draft.pushes.push({ event: 'battle.settled', data: view });
  return view;
}
