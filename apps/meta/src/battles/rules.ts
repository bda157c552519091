import { randomUUID } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import type { Reward, TeamSpec } from '#content';
import type { Settlement } from '#platform';
import { type BattleView, LIMITS, Problem } from '#protocol';
import { ENGINE_VERSION, freezeInput } from '#sim';
import { type Duel, settleDuel } from '../arena/ratings.js';
import { award, roll } from '../economy/prizes.js';
import type { Draft } from '../guild/draft.js';
import type { Holdings } from '../ledger/book.js';
import { lendSpells, returnSpells } from '../roster/guildmasters.js';
import { teamOf } from '../roster/lineup.js';
import { withEntry } from '../rules/collections.js';
import { type Battle, battleView, insertBattle, type Outcome, settleBattle } from './rows.js';

export interface Challenge extends Reward {
  readonly team: TeamSpec;
  readonly cost: Holdings;
  readonly firstClear?: Reward | undefined;
  readonly encounterId?: string;
  readonly defenderId?: string;
  readonly duel?: Duel;
}

/** Pays for a battle and freezes everything that decides it. */
export function start(draft: Draft, challenge: Challenge): BattleView {
  const { release, document } = draft;
  const { team, cost, firstClear, duel, encounterId = null, defenderId = null } = challenge;
  const mine = { ...teamOf(draft, document.lineup), spellRecharge: document.spellRecharge };
  const input = JSON.stringify(freezeInput(release.rules, { teams: [mine, team] }));
  const firstPrize = firstClear && !document.cleared.includes(encounterId ?? '') ? roll(draft, firstClear) : undefined;
  const battle = {
    id: timeOrderedId(),
    guildId: draft.id,
    encounterId,
    defenderId,
    status: 'queued',
    seed: randomUUID(),
    release: release.hash,
    engineVersion: ENGINE_VERSION,
    cost,
    terms: { prize: roll(draft, challenge), firstPrize, lentSpellIds: lendSpells(draft), duel },
    createdAt: new Date(draft.now),
  };
  return enter(draft, input, battle);
}

export function enter(draft: Draft, input: string, battle: Battle): BattleView {
  const { pending } = draft.state;
  if (pending.size >= LIMITS.pendingBattles) {
    throw new Problem('too_many_pending', `${LIMITS.pendingBattles} battles are already waiting to be fought.`);
  }
  draft.pay(battle.cost, { reason: 'battle.cost', reference: battle.id });
  draft.remember({ pending: withEntry(pending, battle.id, battle) });
  draft.writes.push(insertBattle({ ...battle, input }));
  return battleView(battle);
}

function payWinner(draft: Draft, { id, encounterId, terms: { prize, firstPrize } }: Battle) {
  const { cleared } = draft.document;
  const isFirst = encounterId !== null && !cleared.includes(encounterId);
  if (isFirst) draft.update({ cleared: [...cleared, encounterId] });
  return award(draft, isFirst && firstPrize ? [prize, firstPrize] : [prize], {
    reason: 'battle.reward',
    reference: id,
  });
}

/** Gives nothing, and does nothing, if the battle has settled before. */
export function settle(draft: Draft, settlement: Settlement): BattleView | undefined {
  const { id } = settlement;
  const battle = draft.state.pending.get(id);
  if (!battle) return undefined;
  const done = settlement.status === 'done' ? settlement : undefined;
  if (!done) draft.post(battle.cost, { reason: 'battle.refund', reference: id });
  returnSpells(
    draft,
    battle.terms.lentSpellIds.filter((spellId) => !done?.spentSpellIds.includes(spellId)),
  );
  const outcome: Outcome = {
    ...settlement,
    ...(done?.winner === 'a' && payWinner(draft, battle)),
    ratingChange: done && settleDuel(draft, battle, done.winner),
  };
  const view = battleView({ ...battle, ...outcome });
  draft.remember({ pending: withEntry(draft.state.pending, id) });
  draft.writes.push(settleBattle({ id, ...outcome }));
  draft.pushes.push({ event: 'battle.settled', data: view });
  return view;
}
