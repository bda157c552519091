import type { Action, Selector, Zone } from '#content';
import type { ActiveEffect as VisibleEffect, DamageOptions, Engine, Formula, Magic, SummonOptions } from '#mechanics';
import { placeObject } from '../lifecycle/arrivals.js';
import type { Condition, BattleContext, Script, Value } from '../core/context.js';
import { alterPool, execute, heal, poolOf } from '../core/pools.js';
import { revive } from '../lifecycle/revival.js';
import { summon } from '../lifecycle/summons.js';
import { toTicks } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { deal, reflect } from '../damage/deal.js';
import { Hit } from '../damage/hit.js';
import { landEffect, prepareEffect } from '../effects/apply.js';
import type { ActiveEffect } from '../effects/effect.js';
import { endEffect } from '../effects/lifecycle.js';
import { BattleError } from '../errors.js';
import type { Compiler } from '../rules/compiler.js';
import { dropElement } from '../surfaces/elements.js';
import { heading } from '../core/geometry.js';
import { Picker } from '../targeting/picker.js';
import { isKnownTo } from '../targeting/sight.js';
import type { Shape } from '../targeting/shapes.js';
import { compileZone, type Area } from '../targeting/zones.js';

type CompileScript = (actions: readonly Action[], compiler: Compiler, area?: Area, by?: 'self' | 'target') => Script;

/** The engine as the mechanics of one entry of a pack see it. Each verb is a reaction, and queues its change. */
export class MechanicEngine implements Engine {
  private readonly cause: string;

  constructor(
    private readonly compiler: Compiler,
    private readonly compileScript: CompileScript,
    /** The zone, for an action that covers its cells. */
    private readonly shape?: (context: BattleContext) => Shape,
  ) {
    this.cause = compiler.cause;
  }

  formula(formula: Formula): Value {
    return this.compiler.value(formula);
  }

  condition(formula: Formula): Condition {
    return this.compiler.condition(formula)!;
  }

  duration(formula: Formula): Value {
    return Number(formula) < 0 ? () => Infinity : this.compiler.value(formula);
  }

  attribute(id: string): (unit: Unit) => number {
    const slot = this.compiler.rules.attributes.slot(id);
    return (unit) => unit.stats[slot]!;
  }

  actions(actions: readonly Action[], options?: { zone?: Zone | undefined; chooser?: 'self' | 'target' }): Script {
    return this.compileScript(actions, this.compiler, compileZone(options?.zone, this.compiler), options?.chooser);
  }

  selector(selector: Selector): (context: BattleContext) => Unit[] {
    const picker = new Picker(selector, this.compiler);
    return (context) => picker.pickAll(context.self, context);
  }

  zone(zone: Zone): (context: BattleContext) => Unit[] {
    return compileZone(zone, this.compiler)!.find;
  }

  damage({ damageType, pipeline: pipelineId, sourceType = 'skill', isReflected }: DamageOptions) {
    const { rules, cause } = this.compiler;
    const channel = rules.channels.get(damageType);
    const pipeline = pipelineId === undefined ? undefined : rules.pipelines.get(pipelineId);
    return ({ battle, self, target }: BattleContext, amount: number): void => {
      const hit = new Hit(battle, self, target, cause).explicit(channel, this.finite(amount));
      hit.sourceType = sourceType;
      pipeline?.run(hit);
      if (isReflected) reflect(hit);
      else deal(hit);
    };
  }

  heal({ battle, self, target }: BattleContext, amount: number): void {
    heal(battle, self, target, this.finite(amount), this.cause);
  }

  applyEffect(context: BattleContext, effectId: string, stacks?: number, seconds?: number): void {
    const { battle } = context;
    const effect = prepareEffect(context, battle.rules.effects.get(effectId), stacks, seconds);
    if (effect) battle.change(effect.bearer, landEffect, effect);
  }

  removeEffects(
    { battle, target }: BattleContext,
    choose: (effects: readonly ActiveEffect[]) => readonly VisibleEffect[],
  ): void {
    battle.change(target, () => {
      if (!target.alive) return;
      for (const effect of choose(target.effects.slice())) endEffect(battle, effect as ActiveEffect, 'dispelled');
    });
  }

  changePool(
    context: BattleContext,
    pool: string,
    update: (before: number) => number,
    done?: (moved: number) => void,
  ): void {
    const { battle, self: source, target } = context;
    battle.change(target, () => {
      const value = update(poolOf(battle, target, pool));
      // A pool has bounds, so only NaN is too much for it.
      const moved = alterPool(
        battle,
        { source, target, cause: this.cause },
        pool,
        value === value ? value : this.finite(value),
      );
      done?.(moved);
    });
  }

  kill({ battle, self: source, target }: BattleContext): void {
    battle.change(target, () => execute(battle, { source, target, cause: this.cause }));
  }

  revive({ battle, self: source, target }: BattleContext, share: number, afterSeconds: number): void {
    const revival = { source, cause: this.cause, healthShare: Math.min(1, this.finite(share)) };
    if (share > 0) battle.change(target, () => revive(battle, target, revival, toTicks(afterSeconds)));
  }

  summon(context: BattleContext, options: SummonOptions): void {
    summon(context, options, this.cause);
  }

  placeObject({ battle, self, spot }: BattleContext, relicId: string): void {
    const form = battle.rules.relics.get(relicId);
    if (!form.object) throw new BattleError(`"${this.cause}" places the relic "${relicId}", which is no object.`);
    // What its side cannot see does not turn aside a thing that needs no room, or that would give it away.
    const canShare = (body: Unit) => !form.object!.solid && !isKnownTo(battle, self.side, body);
    battle.change(self, () => {
      const free = battle.space.roomAt(battle, spot, self, canShare);
      if (free) placeObject(battle, form, free, self.isNeutral ? undefined : self.side);
    });
  }

  push(context: BattleContext, distance: number, seconds: number): void {
    const { battle, self, target } = context;
    const { effects, settings } = battle.rules;
    const way = heading(self, target.x, target.y);
    const effectId = self.side === target.side ? undefined : settings.displacementEffectId;
    const effect = effectId === undefined ? undefined : prepareEffect(context, effects.get(effectId), 1, seconds);
    battle.change(target, () => {
      if (!target.alive || target.relic.object || (effect && !landEffect(battle, effect))) return;
      battle.space.push(battle, self, target, way, this.finite(distance), Math.max(1, toTicks(seconds)));
    });
  }

  teleport({ battle, self, target }: BattleContext, place: 'behind' | 'before', gap: number): void {
    const way = heading(self, target.x, target.y);
    const offset = (place === 'behind' ? 1 : -1) * (self.radius + target.radius + this.finite(gap));
    const spot = { x: target.x + way.x * offset, y: target.y + way.y * offset };
    battle.change(self, () => self.alive && battle.space.teleport(battle, self, spot, target));
  }

  dropElement(context: BattleContext, elementId: string, magic: Magic): void {
    dropElement(context.battle, this.shape?.(context) ?? context.spot, elementId, magic);
  }

  /** Formulas check their own results, but a mechanic may do arithmetic of its own. */
  private finite(value: number): number {
    if (value - value === 0) return value;
    throw new BattleError(`A mechanic in "${this.cause}" gave ${value}, which is not a finite number.`);
  }
}
