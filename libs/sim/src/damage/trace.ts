// Explains a hit of a real battle, by watching while the battle is fought again.
import { BattleError } from '../errors.js';
import { EVENT_SIZES, EventCode, type PackedLog } from '../log/events.js';
import type { Hit } from './hit.js';

export interface StageTrace {
  id: string;
  type: string;
  result: number | boolean;
  /** As the stage left them. */
  channels: Record<string, number>;
}

export interface HitTrace {
  outcome: string;
  stages: StageTrace[];
  /** What empowering effects and overtime multiplied it by, after the stages. */
  factor: number;
  channels: Record<string, number>;
}

export const channelsOf = ({ parts }: Hit): Record<string, number> =>
  Object.fromEntries(parts.map(({ channel, amount }) => [channel.id, Math.max(0, amount)]));

/** Gives what a pipeline calls after each stage. */
export function recordStages(hit: Hit, stageIds: readonly string[], stages: StageTrace[]) {
  return (place: number, result: number): void => {
    const { id, type } = hit.battle.rules.stages.get(stageIds[place]!)!;
    stages.push({ id, type, result: type === 'boolean' ? result !== 0 : result, channels: channelsOf(hit) });
  };
}

/** Set as the `tracer` of rules that nothing else uses, it finds the hit behind one event of a log. */
export class Tracer {
  found: HitTrace | undefined;
  private readonly stages = new WeakMap<Hit, StageTrace[]>();
  private readonly wanted: number;

  /** `event` is a place in the log's list of events. */
  constructor({ words }: PackedLog, event: number) {
    let at = 0;
    for (let left = event; left > 0 && at < words.length; left--) at += EVENT_SIZES[words[at]!]!;
    if (words[at] !== EventCode.damage && words[at] !== EventCode.miss) {
      throw new BattleError(`Event ${event} of this battle is no "damage" or "miss".`);
    }
    this.wanted = at;
  }

  watch(hit: Hit, stageIds: readonly string[]) {
    return recordStages(hit, stageIds, this.stages.set(hit, []).get(hit)!);
  }

  /** Called before the hit's events are logged, so the last call up to the wanted event is its own. */
  landed(hit: Hit, outcome: string): void {
    if (hit.battle.log.words.length > this.wanted) return;
    const stages = this.stages.get(hit) ?? [];
    const staged = Object.values(stages.at(-1)?.channels ?? {}).reduce((sum, amount) => sum + amount, 0);
    const factor = outcome === 'hit' && staged > 0 ? hit.total / staged : 1;
    this.found = { outcome, stages, factor, channels: outcome === 'hit' ? channelsOf(hit) : {} };
  }
}
