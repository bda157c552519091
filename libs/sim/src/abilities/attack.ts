import type { Battle } from '../core/battle.js';
import { BattleContext, type Script } from '../core/context.js';
import { Flag } from '../core/flags.js';
import { gainResource, heal } from '../core/pools.js';
import { On, raise } from '../core/triggers.js';
import { areAllies, type Unit } from '../core/unit.js';
import { deal } from '../damage/deal.js';
import { Hit } from '../damage/hit.js';
import { dropStance } from '../effects/stances.js';
import { spendStack } from '../effects/lifecycle.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../core/attributes.js';
import type { Form } from '../compile/forms.js';
import { distance, heading } from '../core/geometry.js';
import { Strip } from '../targeting/shapes.js';
import { RELATIVE_SIDES, unitsIn } from '../targeting/zones.js';

const PROJECTILE_WIDTH = 0.2;

/** An attack that has begun. It lands even if its maker dies or changes form first. */
interface PendingAttack {
  self: Unit;
  target: Unit;
  form: Form;
  multiplier: number;
  onHit: Script | undefined;
}

function both(first: Script | undefined, second: Script): Script {
  return (context) => {
    first?.(context);
    second(context);
  };
}

function spendEmpowerments(battle: Battle, pending: PendingAttack): void {
  for (const effect of pending.self.effects) {
    for (const { multiplier, onHit } of effect.rule.empowers) {
      pending.multiplier *= multiplier.of(effect);
      if (onHit) pending.onHit = both(pending.onHit, onHit);
    }
    if (effect.rule.flags & Flag.empowered) battle.change(pending.self, spendStack, effect);
  }
}

function strike(battle: Battle, { self, form, multiplier, onHit }: PendingAttack, target: Unit): void {
  const { attack } = form;
  const power = self.stats[Stat.attack_damage]!;
  if (attack.heals && areAllies(self, target)) return heal(battle, self, target, power * multiplier, form.id);
  const hit = new Hit(battle, self, target, form.id);
  hit.isAttack = true;
  if (attack.channel) hit.explicit(attack.channel, power);
  attack.pipeline!.run(hit);
  if (multiplier !== 1) hit.scale(multiplier);
  deal(hit, onHit);
}

/** The projectile flies on for one more attack range, through the nearest units behind its target. */
function pierce(battle: Battle, pending: PendingAttack): void {
  const { self, target } = pending;
  const way = heading(self, target.x, target.y);
  const path = new Strip(target, way, self.stats[Stat.attack_range]!, PROJECTILE_WIDTH);
  const behind = unitsIn(battle, self, RELATIVE_SIDES[areAllies(self, target) ? 'allies' : 'enemies'], path)
    .filter((unit) => unit !== target && (battle.field?.isClear(target, unit, false) ?? true))
    .sort((a, b) => distance(target, a) - distance(target, b));
  for (const unit of behind.slice(0, self.stats[Stat.projectile_pierce])) strike(battle, pending, unit);
}

function land(battle: Battle, pending: PendingAttack): void {
  const { target } = pending;
  const { area, isRanged } = pending.form.attack;
  if (target.alive) strike(battle, pending, target);
  if (area)
    for (const unit of area.strike(new BattleContext(battle, pending.self, target)))
      if (unit !== target) strike(battle, pending, unit);
  if (isRanged && pending.self.stats[Stat.projectile_pierce]! >= 1) pierce(battle, pending);
}

const gainForAttack = (battle: Battle, { self, form }: PendingAttack) =>
  gainResource(battle, self, form.resourcePerAttack);

/** A reaction that begins a unit's attack. Even a melee blow lands a wave later, so its target can answer first. */
export function launchAttack(battle: Battle, self: Unit, target: Unit, multiplier = 1): void {
  const { form } = self;
  dropStance(battle, self);
  const pending: PendingAttack = { self, target, form, multiplier, onHit: form.attack.onHit };
  const ticks = form.attack.isRanged ? battle.space.flightTicks(self, target) : 0;
  battle.log.write(EventCode.attack, self.index, target.index, ticks);
  if (self.flags & Flag.empowered) spendEmpowerments(battle, pending);
  if (form.resourcePerAttack > 0) battle.change(self, gainForAttack, pending);
  raise(battle, self, On.attack, target);
  if (!areAllies(self, target)) raise(battle, target, On.attacked, self);
  battle.after(ticks, land, pending);
}
