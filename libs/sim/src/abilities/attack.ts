import type { Battle } from '../core/battle.js';
import { Cue, type Script } from '../core/cue.js';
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
import { Strip } from '../targeting/figures.js';
import { SIDES_MEANT, unitsIn } from '../targeting/zones.js';

const PROJECTILE_WIDTH = 0.2;

/** An attack that has begun. It lands even if its maker dies or changes form first. */
interface Blow {
  self: Unit;
  target: Unit;
  form: Form;
  multiplier: number;
  onHit: Script | undefined;
}

function both(first: Script | undefined, second: Script): Script {
  return (cue) => {
    first?.(cue);
    second(cue);
  };
}

function spendEmpowerments(battle: Battle, blow: Blow): void {
  for (const effect of blow.self.effects) {
    for (const { multiplier, onHit } of effect.rule.empowers) {
      blow.multiplier *= multiplier.of(effect);
      if (onHit) blow.onHit = both(blow.onHit, onHit);
    }
    if (effect.rule.flags & Flag.empowered) battle.change(blow.self, spendStack, effect);
  }
}

function strike(battle: Battle, { self, form, multiplier, onHit }: Blow, target: Unit): void {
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
function pierce(battle: Battle, blow: Blow): void {
  const { self, target } = blow;
  const way = heading(self, target.x, target.y);
  const path = new Strip(target, way, self.stats[Stat.attack_range]!, PROJECTILE_WIDTH);
  const behind = unitsIn(battle, self, SIDES_MEANT[areAllies(self, target) ? 'allies' : 'enemies'], path)
    .filter((unit) => unit !== target && (battle.field?.isClear(target, unit, false) ?? true))
    .sort((a, b) => distance(target, a) - distance(target, b));
  for (const unit of behind.slice(0, self.stats[Stat.projectile_pierce])) strike(battle, blow, unit);
}

function land(battle: Battle, blow: Blow): void {
  const { target } = blow;
  const { area, isRanged } = blow.form.attack;
  if (target.alive) strike(battle, blow, target);
  if (area)
    for (const unit of area.strike(new Cue(battle, blow.self, target))) if (unit !== target) strike(battle, blow, unit);
  if (isRanged && blow.self.stats[Stat.projectile_pierce]! >= 1) pierce(battle, blow);
}

const gainForAttack = (battle: Battle, { self, form }: Blow) => gainResource(battle, self, form.resourcePerAttack);

/** A reaction that begins a unit's attack. Even a melee blow lands a wave later, so its target can answer first. */
export function launchAttack(battle: Battle, self: Unit, target: Unit, multiplier = 1): void {
  const { form } = self;
  dropStance(battle, self);
  const blow: Blow = { self, target, form, multiplier, onHit: form.attack.onHit };
  const ticks = form.attack.isRanged ? battle.space.flightTicks(self, target) : 0;
  battle.log.write(EventCode.attack, self.index, target.index, ticks);
  if (self.flags & Flag.empowered) spendEmpowerments(battle, blow);
  if (form.resourcePerAttack > 0) battle.change(self, gainForAttack, blow);
  raise(battle, self, On.attack, target);
  if (!areAllies(self, target)) raise(battle, target, On.attacked, self);
  battle.after(ticks, land, blow);
}
