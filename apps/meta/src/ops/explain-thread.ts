// Runs in a worker thread, since a large battle takes long to fight again.
import { inflateRawSync } from 'node:zlib';
import type { Pack } from '#content';
import { BattleError, type BattleInput, compileRules, type HitTrace, runBattle, Tracer, unpackLog } from '#sim';

export interface Question {
  readonly pack: Pack;
  readonly input: string;
  readonly seed: string;
  readonly hash: string | null;
  readonly log: Uint8Array;
  readonly event: number;
}

/** Gives a message if there is no answer. */
export default function explain({ pack, input, seed, hash, log, event }: Question): HitTrace | string {
  try {
    const rules = compileRules(pack);
    const tracer = (rules.tracer = new Tracer(unpackLog(inflateRawSync(log)), event));
    const again = runBattle(rules, JSON.parse(input) as BattleInput, seed);
    return (again.hash === hash && tracer.found) || 'Fought again, this battle takes another course.';
  } catch (error) {
    if (error instanceof BattleError) return error.message;
    throw error;
  }
}
