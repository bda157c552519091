import type { Stage } from '#content';
import { compileCondition, compileFormula } from '#formula';
import type { Rules } from '../compile/rules.js';
import { sumOf, type Channel } from './channels.js';
import type { Hit } from './hit.js';
import { stageScope } from './stage-names.js';

/** Runs one stage on a hit, and gives the stage's result. */
export type Step = (hit: Hit) => number;

function setMainChannel(hit: Hit, main: Channel | undefined, amount: number): void {
  const channel = hit.preset ?? main;
  hit.damage = amount;
  if (!channel) return;
  const part = hit.partIn(channel);
  if (part) part.amount = amount;
  else hit.add(channel, amount);
}

function collect(channels: readonly Channel[]): Step {
  return (hit) => {
    if (hit.preset) return hit.damage;
    for (const channel of channels) {
      const amount = sumOf(hit.self, channel.slots.damage);
      if (amount > 0 && !hit.partIn(channel)) hit.add(channel, amount);
    }
    return (hit.damage = hit.total);
  };
}

function perChannel(rules: Rules, stage: Stage & { type: 'per_channel' }, earlier: readonly string[]): Step {
  const formulas = rules.channels.all.map((channel) => {
    const name = channel.resistFormula ? `The resist-formula of "${channel.id}"` : `The stage "${stage.id}"`;
    return compileFormula(channel.resistFormula ?? String(stage.formula), stageScope(rules, earlier, channel), name);
  });
  return (hit) => {
    for (const part of hit.parts) {
      hit.channelValue = part.amount;
      part.amount = formulas[part.channel.index]!(hit);
    }
    return (hit.damage = hit.total);
  };
}

export function compileStage(rules: Rules, stage: Stage, earlier: readonly string[]): Step {
  const { channels } = rules;
  if (stage.type === 'collect_channels') return collect(channels.collectable);
  if (stage.type === 'per_channel') return perChannel(rules, stage, earlier);

  const source = [String(stage.formula), stageScope(rules, earlier), `The stage "${stage.id}"`] as const;
  if (stage.type === 'boolean') {
    const holds = compileCondition(...source);
    const { stop_on_true, stop_on_false, terminate_outcome } = stage;
    return (hit) => {
      const result = holds(hit);
      if (result ? stop_on_true : stop_on_false) hit.outcome = terminate_outcome;
      return result ? 1 : 0;
    };
  }

  const formula = compileFormula(...source);
  const main = channels.collectable.length > 0 ? channels.main : channels.untyped;
  if (stage.type === 'value') {
    if (stage.id !== 'damage') return formula;
    return (hit) => {
      setMainChannel(hit, main, formula(hit));
      return hit.damage;
    };
  }

  const modified = earlier.indexOf(stage.depends_on[0]!);
  if (stage.depends_on[0] !== 'damage') return (hit) => (hit.results[modified] = formula(hit));
  return (hit) => {
    const damage = formula(hit);
    if (hit.damage === 0) setMainChannel(hit, main, damage);
    else if (damage !== hit.damage) hit.scale(damage / hit.damage);
    return (hit.damage = damage);
  };
}
