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

/** Set as the `tracer` of rules that nothing else uses, it finds the hits behind some events of a log. */
export class Tracer {
  private readonly stages = new WeakMap<Hit, StageTrace[]>();
  /** Where each wanted event begins among the log's words. */
  private readonly wanted: number[];
  /** For each wanted event, the last hit since the one before it. */
  private readonly found: (HitTrace | undefined)[] = [];
  private next = 0;

  /** `events` are places in the log's list of events, in rising order. */
  constructor({ words }: PackedLog, events: readonly number[]) {
    let [at, place] = [0, 0];
    this.wanted = events.map((event) => {
      for (; place < event && at < words.length; place++) at += EVENT_SIZES[words[at]!]!;
      if (words[at] === EventCode.damage || words[at] === EventCode.miss) return at;
      throw new BattleError(`Event ${event} of this battle is no "damage" or "miss".`);
    });
  }

  /** A hit in several channels is several events, which all get its trace. */
  traces(): HitTrace[] {
    let last: HitTrace | undefined;
    return this.wanted.map((_, index) => (last = this.found[index] ?? last)!);
  }

  watch(hit: Hit, stageIds: readonly string[]) {
    return recordStages(hit, stageIds, this.stages.set(hit, []).get(hit)!);
  }

  /** Called before the hit's events are logged, so the last call up to a wanted event is its own. */
  landed(hit: Hit, outcome: string): void {
    const { wanted } = this;
    while (hit.battle.log.words.length > (wanted[this.next] ?? Infinity)) this.next++;
    if (this.next === wanted.length) return;
    const stages = this.stages.get(hit) ?? [];
    const staged = Object.values(stages.at(-1)?.channels ?? {}).reduce((sum, amount) => sum + amount, 0);
    const factor = outcome === 'hit' && staged > 0 ? hit.total / staged : 1;
    this.found[this.next] = { outcome, stages, factor, channels: outcome === 'hit' ? channelsOf(hit) : {} };
  }
}
