import type { BattleContext } from '../core/context.js';
import { setPool } from '../core/pools.js';
import { setCustomPool } from '../core/custom-pools.js';
import { On, raise } from '../core/triggers.js';
import { dropStance } from '../effects/stances.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { priceOf, customCostsOf } from './checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import { rollAttack, continueIfAble } from './stages.js';

const POOLS = ['health', 'resource'] as const;

/** A reaction that commits to an ability's costs. */
export function pay(slot: AbilitySlot, { battle }: BattleContext): void {
  const { owner, rule } = slot;
  for (const pool of POOLS) {
    const cost = priceOf(battle, owner, rule.costs[pool]);
    if (cost === 0) continue;
    owner.reserved[pool] += cost;
    battle.change(owner, () => {
      owner.reserved[pool] = 0;
      setPool(battle, owner, pool, owner[pool] - cost);
    });
  }
  for (const { place, cost } of customCostsOf(battle, slot)) {
    const amount = priceOf(battle, owner, cost);
    const pool = owner.pools[place]!;
    pool.reserved += amount;
    battle.change(owner, () => {
      pool.reserved = 0;
      setCustomPool(battle, owner, place, pool.value - amount);
    });
  }
}

const isAttack = ({ rule }: AbilitySlot, context: BattleContext) =>
  rule.kind === 'attack' && context.aim !== context.self;

function takeEffect(slot: AbilitySlot, context: BattleContext): void {
  // What is aimed at a unit follows it; what is aimed at the ground stays where it was aimed.
  if (slot.rule.activation !== 'ground') {
    context.x = context.aim.x;
    context.y = context.aim.y;
  }
  if (isAttack(slot, context)) rollAttack(slot, context);
  else slot.rule.script(context);
}

function begin({ owner, rule }: AbilitySlot, context: BattleContext): number {
  const { battle, aim } = context;
  const { log } = battle;
  const ticks = rule.isProjectile ? battle.space.flightTicks(owner, context.isAtEmptyGround ? context : aim) : 0;
  log.write(
    EventCode.cast,
    owner.index,
    log.name(rule.id),
    aim.index,
    hundredths(context.x),
    hundredths(context.y),
    ticks,
  );
  if (!rule.trigger) dropStance(battle, owner);
  return ticks;
}

function complete(slot: AbilitySlot, context: BattleContext, ticks: number): void {
  const { owner, rule } = slot;
  const { battle } = context;
  slot.spend(context);
  if (ticks > 0) battle.after(ticks, () => takeEffect(slot, context));
  else takeEffect(slot, context);
  if (!rule.trigger) raise(battle, owner, On.cast, context.aim);
  if (rule.kind === 'reload') battle.change(owner, () => raise(battle, owner, On.reload, owner));
}

/** A reaction that carries out an ability that is paid for, and starts its cooldown. */
export function release(slot: AbilitySlot, context: BattleContext): void {
  const { selfScript } = slot.rule;
  if (!selfScript) return complete(slot, context, begin(slot, context));
  continueIfAble(slot, context, () => {
    const { battle, self, aim } = context;
    const ticks = begin(slot, context);
    if (isAttack(slot, context)) {
      raise(battle, self, On.attack, aim);
      raise(battle, aim, On.attacked, self);
    }
    selfScript(context);
    // One wave for the answers to the attack, and one for what they change.
    continueIfAble(slot, context, () => continueIfAble(slot, context, () => complete(slot, context, ticks)));
  });
}
