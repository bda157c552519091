import type { BattleContext } from '../core/context.js';
import { gainResource } from '../core/pools.js';
import { answer, On, raise } from '../core/triggers.js';
import { HITS, IS_HIT, miss, blockingOutcome } from '../damage/deal.js';
import { Hit } from '../damage/hit.js';
import { EventCode } from '../log/events.js';
import { checkOwner, type Check } from './checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';

export function interrupt({ owner, rule }: AbilitySlot, { battle: { log } }: BattleContext, check: Check): void {
  log.write(EventCode.interrupt, owner.index, log.name(rule.id), log.name(check));
}

/** A reaction that goes on once the changes so far have applied, unless they leave the owner unable to. */
export function continueIfAble(slot: AbilitySlot, context: BattleContext, next: () => void): void {
  const { owner, rule } = slot;
  const { battle } = context;
  const resume = () => {
    slot.isRunning = false;
    // Deaths are resolved only when all waves are over.
    const failed = owner.health <= 0 && rule.trigger !== On.death ? 'alive' : checkOwner(slot);
    if (failed) interrupt(slot, context, failed);
    else next();
  };
  slot.isRunning = true;
  battle.change(owner, () => battle.react(owner, resume));
}

/** A reaction that runs an attack's actions, and then tells both parties what health they took. */
function landAttack({ rule }: AbilitySlot, context: BattleContext): void {
  const { battle, self, aim } = context;
  let before = 0;
  battle.change(aim, () => (before = aim.health));
  rule.script(context);
  battle.change(aim, () => {
    const lost = Math.max(0, before - aim.health);
    gainResource(battle, aim, aim.form.resourcePerHitTaken);
    raise(battle, aim, IS_HIT, self, lost);
    battle.react(self, () => answer(battle, self, HITS, aim, lost));
  });
}

/** A reaction that rolls an attack, which evasion and immunity then meet as they meet any other. */
export function rollAttack(slot: AbilitySlot, context: BattleContext): void {
  const { battle, self, aim } = context;
  const { id, hitChance } = slot.rule;
  const hit = new Hit(battle, self, aim, id);
  hit.isAttack = true;
  if (hitChance && battle.random() >= hitChance(context)) hit.outcome = 'miss';
  battle.change(aim, () => {
    if (!aim.alive) return;
    const outcome = blockingOutcome(hit);
    if (outcome === undefined) battle.react(self, () => landAttack(slot, context));
    else miss(hit, outcome);
  });
}
