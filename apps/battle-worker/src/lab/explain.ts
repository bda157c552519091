import { decompressLog } from '#battles';
import { explainHits } from '#lab';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { BattleError, type BattleInput, openLive, type Rules, runBattle } from '#sim';
import type { BattleRow } from '#store';
import { type Entry, Match } from '../live/match.js';

export interface Question {
  readonly battle: Pick<BattleRow, 'id' | 'guildId' | 'defenderId' | 'live' | 'input' | 'seed' | 'hash'>;
  readonly log: Uint8Array;
  /** The players' commands, if the battle was live. */
  readonly entries: readonly Entry[];
  readonly event: number;
}

/** The explanation of a hit, or a string that says why there is none. */
export type Explanation = OutputOf<typeof admin.explainHit> | string;

function fightAgain(rules: Rules, { battle: { id, guildId, defenderId, live, seed, ...battle }, entries }: Question) {
  const input = JSON.parse(battle.input) as BattleInput;
  if (!live) return runBattle(rules, input, seed);
  const match = new Match(id, openLive(rules, input, seed), { a: guildId, b: defenderId, startedAt: 0, turnMs: 0 });
  for (const entry of entries) match.apply(entry);
  match.catchUp(Infinity);
  return match.sim.result();
}

export function explain(rules: Rules, question: Question): Explanation {
  try {
    const battle = { log: decompressLog(question.log), hash: question.battle.hash };
    const [hit] = explainHits(rules, battle, [question.event], () => fightAgain(rules, question)) ?? [];
    return hit ?? 'Fought again, this battle takes another course.';
  } catch (error) {
    if (error instanceof BattleError) return error.message;
    throw error;
  }
}
