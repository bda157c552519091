import type { Stage } from '#content';
import { compileCondition, compileFormula } from '#formula';
import type { Rules } from '../compile/rules.js';
import { sumOf, type Channel } from './channels.js';
import type { Hit, Outcome } from './hit.js';
import { stageScope } from './stage-names.js';

const Kind = { collect: 0, perChannel: 1, test: 2, value: 3, damage: 4, modifyValue: 5, modifyDamage: 6 } as const;

function kindOf(stage: Stage): number {
  if (stage.type === 'collect_channels') return Kind.collect;
  if (stage.type === 'per_channel') return Kind.perChannel;
  if (stage.type === 'boolean') return Kind.test;
  if (stage.type === 'value') return stage.id === 'damage' ? Kind.damage : Kind.value;
  return stage.depends_on[0] === 'damage' ? Kind.modifyDamage : Kind.modifyValue;
}

function formulasOf(rules: Rules, stage: Stage, earlier: readonly string[]): ((hit: Hit) => number)[] {
  if (stage.type === 'collect_channels') return [];
  const [text, name] = [String(stage.formula), `The stage "${stage.id}"`];
  if (stage.type === 'per_channel') {
    return rules.channels.all.map((channel) => {
      const { id, resistFormula } = channel;
      const label = resistFormula ? `The resist-formula of "${id}"` : name;
      return compileFormula(resistFormula ?? text, stageScope(rules, earlier, channel), label);
    });
  }
  if (stage.type !== 'boolean') return [compileFormula(text, stageScope(rules, earlier), name)];
  const holds = compileCondition(text, stageScope(rules, earlier), name);
  return [(hit) => (holds(hit) ? 1 : 0)];
}

/** One stage of one pipeline. It is one class for all kinds, so that the pipeline's loop can take it inline. */
export class CompiledStage {
  private readonly kind: number;
  /** A `per_channel` stage has one for each channel. */
  private readonly formulas: ((hit: Hit) => number)[];
  private readonly collectable: readonly Channel[];
  private readonly mainChannel: Channel | undefined;
  /** For a modifier, the place of the stage whose result it replaces. */
  private readonly modified: number;
  /** For a boolean stage, what becomes of the hit when it gives 0, and when it gives 1. */
  private readonly outcomes: Outcome[];

  constructor(rules: Rules, stage: Stage, earlier: readonly string[]) {
    const { collectable, main, untyped } = rules.channels;
    this.kind = kindOf(stage);
    this.formulas = formulasOf(rules, stage, earlier);
    this.collectable = collectable;
    this.mainChannel = collectable.length > 0 ? main : untyped;
    this.modified = stage.type === 'modifier' ? earlier.indexOf(stage.depends_on[0]!) : -1;
    this.outcomes =
      stage.type === 'boolean'
        ? [stage.stop_on_false, stage.stop_on_true].map((stops) => (stops ? stage.terminate_outcome : 'hit'))
        : [];
  }

  /** Works on a hit, and gives the stage's result. */
  run(hit: Hit): number {
    const { kind } = this;
    if (kind === Kind.collect) return hit.preset ? hit.damage : this.collect(hit);
    if (kind === Kind.perChannel) return this.perChannel(hit);
    const result = this.formulas[0]!(hit);
    if (kind === Kind.modifyDamage && hit.damage !== 0) {
      if (result !== hit.damage) hit.scale(result / hit.damage);
      hit.damage = result;
    } else if (kind === Kind.damage || kind === Kind.modifyDamage) this.setDamage(hit, result);
    else if (kind === Kind.modifyValue) hit.results[this.modified] = result;
    else if (kind === Kind.test) hit.outcome = this.outcomes[result]!;
    return result;
  }

  private collect(hit: Hit): number {
    for (const channel of this.collectable) {
      const amount = sumOf(hit.self, channel.slots.damage);
      if (amount > 0 && !hit.partIn(channel)) hit.add(channel, amount);
    }
    return (hit.damage = hit.total);
  }

  private perChannel(hit: Hit): number {
    const { parts } = hit;
    for (let place = 0; place < parts.length; place++) {
      const part = parts[place]!;
      hit.channelValue = part.amount;
      part.amount = this.formulas[part.channel.index]!(hit);
    }
    return (hit.damage = hit.total);
  }

  private setDamage(hit: Hit, amount: number): void {
    const channel = hit.preset ?? this.mainChannel;
    hit.damage = amount;
    if (!channel) return;
    const part = hit.partIn(channel);
    if (part) part.amount = amount;
    else hit.add(channel, amount);
  }
}
