import { randomUUID } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import { settleBattle } from '#actors';
import type { Reward, TeamSpec } from '#content';
import { GUILD, type Settlement } from '#platform';
import { type BattleView, LIMITS, Problem } from '#protocol';
import { BattleError, type BattleInput, ENGINE_VERSION, freezeInput } from '#sim';
import { type Duel, settleDuel } from '../arena/ratings.js';
import { award, roll } from '../economy/prizes.js';
import type { Draft } from '../guild/draft.js';
import type { Holdings } from '../ledger/book.js';
import { lendSpells, returnSpells } from '../roster/guildmasters.js';
import { teamOf } from '../roster/lineup.js';
import { withEntry } from '../rules/collections.js';
import { requireAtHome, withArtifactsAtHome } from '../world/away.js';
import { type Battle, battleView, insertBattle, type Outcome } from './rows.js';

/** The message that tells a challenger of its battle's start and end. */
export const TELL_RIVAL = 'battles.tellRival';

export interface Challenge extends Reward {
  readonly team: TeamSpec;
  readonly cost: Holdings;
  readonly firstClear?: Reward | undefined;
  readonly encounterId?: string;
  readonly defenderId?: string;
  readonly duel?: Duel;
  readonly battleId?: string;
  readonly clock?: BattleInput['clock'];
  readonly gridId?: string | undefined;
  readonly live?: boolean | undefined;
}

export const fieldedTeam = (draft: Draft): TeamSpec => {
  const { lineup, spellRecharge } = draft.document;
  requireAtHome(draft.document, lineup);
  return { ...withArtifactsAtHome(draft.document, teamOf(draft, lineup)), spellRecharge };
};

function freeze(draft: Draft, { team, clock, gridId, live, defenderId }: Challenge): string {
  const steered = (side: TeamSpec) => (live ? { ...side, manualSpells: true } : side);
  const teams: [TeamSpec, TeamSpec] = [steered(fieldedTeam(draft)), defenderId ? steered(team) : team];
  try {
    return JSON.stringify(freezeInput(draft.release.rules, { teams, clock, gridId }));
  } catch (error) {
    throw error instanceof BattleError ? new Problem('lineup_not_ready', error.message) : error;
  }
}

/** Pays for a battle and freezes everything that decides it. */
export function start(draft: Draft, challenge: Challenge): BattleView {
  const { release, document } = draft;
  const { cost, firstClear, duel, live = false, encounterId = null, defenderId = null } = challenge;
  if (live && [...draft.state.pending.values()].filter((battle) => battle.live).length >= LIMITS.liveBattles) {
    throw new Problem('too_many_pending', `${LIMITS.liveBattles} live battles are already under way.`);
  }
  const input = freeze(draft, challenge);
  const firstPrize = firstClear && !document.cleared.includes(encounterId ?? '') ? roll(draft, firstClear) : undefined;
  const battle = {
    id: challenge.battleId ?? timeOrderedId(),
    guildId: draft.id,
    encounterId,
    defenderId,
    live,
    status: live ? 'live' : 'queued',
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
    ...(done?.winner === 'a' && draft.document.deletedAt === null && payWinner(draft, battle)),
    ratingChange: done && settleDuel(draft, battle, done.winner),
  };
  const view = battleView({ ...battle, ...outcome });
  draft.remember({ pending: withEntry(draft.state.pending, id) });
  draft.writes.push(settleBattle({ id, ...outcome }));
  draft.pushes.push({ event: 'battle.settled', data: view });
  if (battle.live && battle.defenderId) draft.tell({ kind: GUILD, id: battle.defenderId }, TELL_RIVAL, view);
  return view;
}
