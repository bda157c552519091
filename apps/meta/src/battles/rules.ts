import { randomUUID } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import { decompressLog, settleBattle, type Settlement } from '#battles';
import { type Encounter, reachesBattle, type Reward, type TeamSpec } from '#content';
import { GUILD } from '#platform';
import { type BattleView, LIMITS, Problem } from '#protocol';
import { type BattleEnd, withEntry } from '#server';
import { BattleError, type BattleInput, damageBySide, ENGINE_VERSION, freezeInput } from '#sim';
import { type Battle, battleView, insertBattle, kindOf, type Outcome } from '../battle-records/rows.js';
import type { GuildDraft } from '../guild/draft.js';
import { lendSpells, returnSpells } from '../guild/spells.js';
import { availableTeam } from '../guild/team.js';
import type { Holdings } from '../ledger/book.js';
import { award, roll } from '../rewards/prizes.js';
import { countWin } from './encounters.js';

/** The message that tells a challenger of its battle's start and end. */
export const TELL_RIVAL = 'battles.tellRival';

export interface Challenge extends Partial<Reward> {
  readonly team: TeamSpec;
  readonly cost: Holdings;
  readonly firstClear?: Reward | undefined;
  readonly paidWins?: Encounter['paidWins'];
  readonly encounterId?: string;
  readonly defenderId?: string;
  readonly kind?: string;
  readonly data?: unknown;
  readonly isFriendly?: boolean | undefined;
  readonly battleId?: string;
  readonly clock?: BattleInput['clock'];
  readonly gridId?: string | undefined;
  readonly live?: boolean | undefined;
}

/** The message that tells a plugin how one of its kind of battles has ended, if that cannot be done at once. */
export const battleEndOp = (kind: string) => `battle.ended.${kind}`;

export const fieldedTeam = (draft: GuildDraft): TeamSpec => ({
  spellRecharge: draft.document.spellRecharge,
  ...availableTeam(draft, draft.document.lineup),
});

/** The fields that all events about a battle have. */
const describe = (battle: Battle) => ({
  id: battle.id,
  kind: kindOf(battle),
  encounterId: battle.encounterId,
  opponentId: battle.defenderId,
  live: !!battle.live,
});

function freeze(draft: GuildDraft, { team, clock, gridId, live, defenderId }: Challenge): string {
  const steered = (side: TeamSpec) => (live ? { ...side, manualSpells: true } : side);
  const teams: [TeamSpec, TeamSpec] = [steered(fieldedTeam(draft)), defenderId ? steered(team) : team];
  try {
    return JSON.stringify(freezeInput(draft.release.rules, { teams, clock, gridId }));
  } catch (error) {
    throw error instanceof BattleError ? new Problem('lineup_not_ready', error.message) : error;
  }
}

function overlaysIn({ release }: GuildDraft, encounterId: string | null): string[] | undefined {
  const reaching = release.overlays.filter((overlay) => reachesBattle(overlay, encounterId));
  return reaching.length > 0 ? reaching.map(({ id }) => id) : undefined;
}

/** Takes a battle's cost, and stores a snapshot of everything that decides its outcome. */
export function start(draft: GuildDraft, challenge: Challenge): BattleView {
  const { release, document } = draft;
  const { cost, firstClear, paidWins, kind, data, isFriendly } = challenge;
  const { live = false, encounterId = null, defenderId = null } = challenge;
  if (live && [...draft.state.pending.values()].filter((battle) => battle.live).length >= LIMITS.liveBattles) {
    throw new Problem('too_many_pending', `${LIMITS.liveBattles} live battles are already under way.`);
  }
  draft.plugins.guard(draft, 'battle.start', { kind: kind ?? (encounterId ? 'encounter' : 'challenge'), encounterId });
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
    release: release.battleHash,
    engineVersion: ENGINE_VERSION,
    cost,
    terms: {
      prize: roll(draft, challenge),
      firstPrize,
      paidWins,
      lentSpellIds: isFriendly ? [] : lendSpells(draft),
      kind,
      data,
      isFriendly,
      overlayIds: overlaysIn(draft, encounterId),
    },
    createdAt: new Date(draft.now),
  };
  return enter(draft, input, battle);
}

export function enter(draft: GuildDraft, input: string, battle: Battle): BattleView {
  const { pending } = draft.state;
  if (pending.size >= LIMITS.pendingBattles) {
    throw new Problem('too_many_pending', `${LIMITS.pendingBattles} battles are already waiting to be fought.`);
  }
  draft.giveUp(battle.cost, { reason: 'battle.cost', reference: battle.id });
  draft.remember({ pending: withEntry(pending, battle.id, battle) });
  draft.writes.push(insertBattle({ input, ...battle }));
  if (!battle.terms.isFriendly) draft.emit('battle.started', { cost: battle.cost, ...describe(battle) });
  return battleView(battle);
}

function payWinner(draft: GuildDraft, { id, encounterId, createdAt, terms: { prize, firstPrize, paidWins } }: Battle) {
  const { cleared } = draft.document;
  const isFirst = encounterId !== null && !cleared.includes(encounterId);
  if (isFirst) draft.update({ cleared: [...cleared, encounterId] });
  const isPaid = !paidWins || countWin(draft, encounterId ?? '', paidWins, +createdAt);
  return award(draft, [...(isPaid ? [prize] : []), ...(isFirst && firstPrize ? [firstPrize] : [])], {
    reason: 'battle.reward',
    reference: id,
  });
}

type Done = Extract<Settlement, { status: 'done' }>;

const damageIn = (done: Done | undefined) =>
  done ? damageBySide(decompressLog(Buffer.from(done.log, 'base64'))) : { a: 0, b: 0 };

/** Tells the plugin that began the battle of its end, and returns the rating change that it wants shown. */
function tellPlugin(draft: GuildDraft, { id, defenderId, terms: { kind, data } }: Battle, done: Done | undefined) {
  if (kind === undefined) return null;
  let damage: BattleEnd['damage'] | undefined;
  const end: BattleEnd = {
    id,
    defenderId,
    winner: done?.winner ?? null,
    data,
    // Reading the log costs more than settling, so only a plugin that asks pays for it.
    get damage() {
      return (damage ??= damageIn(done));
    },
  };
  const handler = draft.plugins.battleEnd(kind);
  // The message waits for as long as the plugin is absent.
  if (!handler) draft.tell(draft.address, battleEndOp(kind), end);
  return (handler && draft.isolate(battleEndOp(kind), end, () => handler(draft, end))?.ratingChange) ?? null;
}

/** Applies a battle's outcome. Returns undefined, having done nothing, if it is already settled. */
export function settle(draft: GuildDraft, settlement: Settlement): BattleView | undefined {
  const { id } = settlement;
  const battle = draft.state.pending.get(id);
  if (!battle) return undefined;
  const done = settlement.status === 'done' ? settlement : undefined;
  if (!done) draft.post(battle.cost, { reason: 'battle.refund', reference: id });
  returnSpells(
    draft,
    battle.terms.lentSpellIds.filter((spellId) => !done?.spentSpellIds.includes(spellId)),
  );
  const paid = done?.winner === 'a' && draft.document.deletedAt === null && payWinner(draft, battle);
  const outcome: Outcome = { ratingChange: tellPlugin(draft, battle, done), ...settlement, ...paid };
  const view = battleView(Object.assign({}, battle, outcome));
  draft.remember({ pending: withEntry(draft.state.pending, id) });
  draft.writes.push(settleBattle({ id, ...outcome }));
  draft.pushes.push({ event: 'battle.settled', data: view });
  const { winner, ticks } = view;
  const result = { won: winner === 'a', status: settlement.status, winner, ticks, rewards: outcome.rewards ?? {} };
  if (!battle.terms.isFriendly) draft.emit('battle.settled', Object.assign(describe(battle), result));
  if (battle.live && battle.defenderId) draft.tell({ kind: GUILD, id: battle.defenderId }, TELL_RIVAL, view);
  return view;
}
