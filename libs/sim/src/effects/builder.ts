import type { AttributeChange, EffectBuilder, EffectDefinition, EndReason, Formula, Hook } from '#mechanics';
import type { Redirection, Status, Trigger } from '#mechanics';
import type { BattleContext, Script, Value } from '../core/context.js';
import { Flag } from '../core/flags.js';
import { TICKS_PER_SECOND, toTicks } from '../core/time.js';
import { On } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { BattleError } from '../errors.js';
import type { Compiler } from '../rules/compiler.js';
import { withdrawAuras } from './auras.js';
import type { ActiveEffect, EffectRule } from './effect.js';
import { addForm } from './forms.js';
import { addShield } from './shields.js';
import { addValue, type EffectValue } from './values.js';

/** Turns what a component asks for into the hooks of one effect. Each of the component's own runs as a reaction. */
export class RuleBuilder implements EffectBuilder {
  constructor(
    private readonly rule: EffectRule,
    private readonly compiler: Compiler,
  ) {}

  value(formula: Formula, scale?: Value): EffectValue {
    return addValue(this.rule, this.compiler, formula, scale);
  }

  onApply(hook: Hook): void {
    this.rule.onLand.push((battle, effect) => battle.react(effect.bearer, () => hook(effect.context(battle), effect)));
  }

  onEnd(hook: Hook<[reason: EndReason]>): void {
    this.rule.onEnd.push((battle, effect, reason) =>
      battle.react(effect.bearer, () => hook(effect.context(battle), effect, reason)),
    );
  }

  on(trigger: Trigger, hook: Hook): void {
    this.rule.listeners.push({
      trigger: On[trigger],
      run(battle, effect, other, amount) {
        const context = effect.context(battle);
        context.other = other;
        context.amount = amount;
        hook(context, effect);
      },
    });
  }

  every(seconds: number, hook: Hook): void {
    this.addTimer(seconds, false, hook);
  }

  overTime(interval: number, hook: Hook<[seconds: number]>): void {
    this.addTimer(interval, true, hook);
  }

  addStatus(status: Status): void {
    this.rule.flags |= Flag[status];
  }

  modify(attributeId: string, change: (effect: ActiveEffect) => AttributeChange): void {
    this.rule.modifiers.push({ slot: this.compiler.rules.attributes.slot(attributeId), change });
  }

  refuseEffects(matches: (incoming: EffectDefinition) => boolean): void {
    this.rule.flags |= Flag.refusesEffects;
    this.rule.refusals.push(matches);
  }

  absorbDamage(amount: Formula, share: Formula): void {
    if (this.rule.shieldShare) throw new BattleError(`The effect "${this.rule.id}" has two shields, and can hold one.`);
    addShield(this.rule, this.compiler, amount, share);
  }

  redirectDamage(redirect: (context: BattleContext, effect: ActiveEffect) => Redirection): void {
    this.rule.flags |= Flag.redirectsDamage;
    this.rule.redirects.push(redirect);
  }

  empowerAttack(multiplier: EffectValue, onHit: Script | undefined): void {
    this.rule.flags |= Flag.empowered;
    this.rule.empowers.push({ multiplier, onHit });
  }

  takeForm(relicIdOf: (effect: ActiveEffect) => string | undefined): void {
    addForm(this.rule, relicIdOf);
  }

  projectAura(effectId: string, find: (context: BattleContext) => Unit[]): void {
    const { rule } = this;
    if (rule.auras.push({ effectId, find }) > 1) return;
    rule.flags |= Flag.hasAura;
    rule.onLand.push((battle) => (battle.aurasAreStale = true));
    rule.onEnd.push(withdrawAuras);
  }

  private addTimer(seconds: number, isContinuous: boolean, hook: Hook<[seconds: number]>): void {
    this.rule.timers.push({
      periodTicks: Math.max(1, toTicks(seconds)),
      isContinuous,
      run: (battle, effect, ticks) => hook(effect.context(battle), effect, ticks / TICKS_PER_SECOND),
    });
  }
}
