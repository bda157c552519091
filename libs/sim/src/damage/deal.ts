import type { Battle } from '../core/battle.js';
import { BattleContext, type Script } from '../core/context.js';
import { Flag } from '../core/flags.js';
import { gainResource, heal, loggedHealth } from '../core/pools.js';
import { answer, On, raise } from '../core/triggers.js';
import { spendStack } from '../effects/lifecycle.js';
import { absorb } from '../effects/shields.js';
import { BattleError } from '../errors.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { Hit } from './hit.js';
import { portionsOf, split, type Portion } from './redirect.js';

export const HITS = On.attack_hit | On.after_attack;
export const IS_HIT = On.was_hit | On.after_attacked;

/** Why the hit does nothing, if so. An evasion that it meets is spent. */
export function blockingOutcome(hit: Hit): string | undefined {
  const { battle, target } = hit;
  if (hit.outcome !== 'hit') return hit.outcome;
  if (target.flags & Flag.invulnerable) return 'immune';
  if (!hit.isAttack || !(target.flags & Flag.evasive)) return undefined;
  spendStack(
    battle,
    target.effects.find((effect) => effect.rule.flags & Flag.evasive)!,
  );
  return 'dodge';
}

/** A change. */
export function miss(hit: Hit, outcome: string): void {
  const { battle, self, target, isAttack } = hit;
  battle.rules.tracer?.landed(hit, outcome);
  battle.log.write(EventCode.miss, target.index, self.index, battle.log.name(outcome));
  if (!isAttack) return;
  raise(battle, target, On.was_missed | On.after_attacked, self);
  battle.react(self, () => answer(battle, self, On.attack_missed | On.after_attack, target, 0));
}

function applyDamage(hit: Hit, total: number): void {
  const { battle, self, target } = hit;
  const { log } = battle;
  battle.rules.tracer?.landed(hit, 'hit');
  target.health -= target.flags & Flag.shielded ? absorb(battle, target, self, total) : total;
  target.lastAttacker = self;
  battle.noteHealth(target);
  const cause = log.name(hit.cause);
  const health = loggedHealth(target);
  for (let place = 0; place < hit.parts.length; place++) {
    const { channel, amount } = hit.parts[place]!;
    if (amount <= 0) continue;
    const name = log.name(channel.id);
    log.write(EventCode.damage, target.index, self.index, cause, name, hundredths(amount), health, +hit.isCritical);
  }
}

/** The attacker's side of a hit that landed. */
function followUp(battle: Battle, hit: Hit): void {
  const { self, target, onHit, landedTotal: total } = hit;
  if (hit.lifesteal > 0) heal(battle, self, self, hit.lifesteal, 'lifesteal');
  if (hit.thorns > 0)
    reflect(new Hit(battle, target, self, 'thorns').explicit(battle.rules.channels.untyped, hit.thorns));
  if (onHit) {
    const context = new BattleContext(battle, self, target);
    context.amount = total;
    onHit(context);
  }
  answer(battle, self, (hit.isAttack ? HITS : 0) | (total > 0 && self !== target ? On.damage_dealt : 0), target, total);
}

/** A change. It returns the damage that stays with the target. */
function passOn(hit: Hit, portions: readonly Portion[]): number {
  for (const passed of split(hit, portions)) hit.battle.change(passed.target, land, passed);
  return hit.total;
}

function land(battle: Battle, hit: Hit): void {
  const { self, target, total, portions } = hit;
  if (!target.alive) return;
  if (total - total !== 0) throw new BattleError(`The damage of "${hit.cause}" is too large to be a number.`);
  const outcome = blockingOutcome(hit);
  if (outcome !== undefined) return miss(hit, outcome);
  const taken = portions && total > 0 ? passOn(hit, portions) : total;
  if (taken > 0) applyDamage(hit, taken);
  if (hit.isReflected) return;
  if (hit.isAttack) gainResource(battle, target, target.form.resourcePerHitTaken);
  raise(battle, target, (hit.isAttack ? IS_HIT : 0) | (taken > 0 ? On.damage_taken : 0), self, taken);
  hit.landedTotal = total;
  if (hit.isFollowedUp) battle.react(self, followUp, hit);
}

/** A reaction that sends a worked-out hit to its target, where immunity, evasion, sharing and shields meet it. */
export function deal(hit: Hit, onHit?: Script): void {
  const { battle, target } = hit;
  if (battle.damageScale !== 1 && !hit.isReflected) hit.scale(battle.damageScale);
  const listens = (hit.self.listens & (HITS | On.damage_dealt)) !== 0;
  hit.onHit = onHit;
  hit.isFollowedUp = listens || onHit !== undefined || hit.lifesteal > 0 || hit.thorns > 0;
  if (target.flags & Flag.redirectsDamage) hit.portions = portionsOf(hit);
  battle.change(target, land, hit);
}

/** A reaction that returns damage to whoever dealt some. */
export function reflect(hit: Hit): void {
  hit.isReflected = true;
  if (hit.total > 0 && hit.self !== hit.target) deal(hit);
}
