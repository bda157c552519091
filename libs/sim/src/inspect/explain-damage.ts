import { Battle } from '../core/battle.js';
import type { Side } from '../core/fair-queue.js';
import { deriveFirst } from '../core/stats.js';
import { Unit } from '../core/unit.js';
import { ARENA } from '../realtime/arena.js';
import { Stat } from '../core/attributes.js';
import { bareForm } from '../compile/forms.js';
import type { Rules } from '../compile/rules.js';
import { Hit, type Outcome } from '../damage/hit.js';
import { channelsOf, recordStages, type StageTrace } from '../damage/trace.js';

export interface HitQuery {
  pipelineId: string;
  /** Attribute values by id; the rest keep their defaults. */
  attacker: Record<string, number>;
  target: Record<string, number>;
  seed: string;
  /** Makes it explicit damage, as an ability deals. */
  amount?: number;
  damageType?: string;
}

export interface HitExplanation {
  outcome: Outcome;
  total: number;
  channels: Record<string, number>;
  /** Each stage that ran, with the channels as it left them. */
  stages: StageTrace[];
}

function standIn(battle: Battle, side: Side, attributes: Record<string, number>): Unit {
  const unit = new Unit(side, side, 0, bareForm(battle.rules, '', attributes));
  deriveFirst(battle, unit);
  unit.health = unit.maxHealth;
  battle.crowds[side].add(unit);
  return unit;
}

/** Works out one hit between two bare units with the code that battles use. */
export function explainHit(rules: Rules, query: HitQuery): HitExplanation {
  const battle = new Battle(rules, query.seed, ARENA);
  const hit = new Hit(battle, standIn(battle, 0, query.attacker), standIn(battle, 1, query.target), '');
  if (query.amount !== undefined || query.damageType !== undefined) {
    hit.explicit(rules.channels.get(query.damageType), query.amount ?? hit.self.stats[Stat.attack_damage]!);
    if (query.amount !== undefined) hit.sourceType = 'skill';
  }
  const pipeline = rules.pipelines.get(query.pipelineId);
  const stages: StageTrace[] = [];
  pipeline.run(hit, recordStages(hit, pipeline.stageIds, stages));
  const landed = hit.outcome === 'hit';
  return { outcome: hit.outcome, total: landed ? hit.total : 0, channels: landed ? channelsOf(hit) : {}, stages };
}
