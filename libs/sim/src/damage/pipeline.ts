import type { Pipeline } from '#content';
import type { Rules } from '../compile/rules.js';
import type { Hit } from './hit.js';
import { CompiledStage } from './stages.js';

export class DamagePipeline {
  readonly stageIds: readonly string[];
  private readonly steps: CompiledStage[];
  private readonly results: Float64Array;
  /** The places of the stages that the engine acts on, or -1. */
  private readonly crit: number;
  private readonly lifesteal: number;
  private readonly thorns: number;

  constructor(rules: Rules, { stages }: Pipeline) {
    this.stageIds = stages;
    this.steps = stages.map((id, place) => new CompiledStage(rules, rules.stages.get(id)!, stages.slice(0, place)));
    this.results = new Float64Array(stages.length);
    this.crit = stages.indexOf('crit');
    this.lifesteal = stages.indexOf('lifesteal');
    this.thorns = stages.indexOf('thorns');
  }

  /** Works out a hit, and alters nothing else. `watch` sees it after each stage. */
  run(hit: Hit, watch = hit.battle.rules.tracer?.watch(hit, this.stageIds)): Hit {
    const { steps, results } = this;
    hit.results = results;
    for (let place = 0; place < steps.length; place++) {
      results[place] = steps[place]!.run(hit);
      watch?.(place, results[place]!);
      if (hit.outcome !== 'hit') return hit;
    }
    hit.isCritical = this.crit >= 0 && results[this.crit] !== 0;
    if (this.lifesteal >= 0) hit.lifesteal = results[this.lifesteal]!;
    if (this.thorns >= 0) hit.thorns = results[this.thorns]!;
    return hit;
  }
}
