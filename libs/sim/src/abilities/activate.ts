import type { Cue } from '../core/cue.js';
import { setPool } from '../core/pools.js';
import { setStore } from '../core/stores.js';
import { On, raise } from '../core/triggers.js';
import { dropStance } from '../effects/stances.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { priceOf, storeCostsOf } from './checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import { rollAttack, thenIfAble } from './stages.js';

const POOLS = ['health', 'resource'] as const;

/** A reaction that commits to an ability's costs. */
export function pay(slot: AbilitySlot, { battle }: Cue): void {
  const { owner, rule } = slot;
  for (const pool of POOLS) {
    const cost = priceOf(battle, owner, rule.costs[pool]);
    if (cost === 0) continue;
    owner.pledged[pool] += cost;
    battle.change(owner, () => {
      owner.pledged[pool] = 0;
      setPool(battle, owner, pool, owner[pool] - cost);
    });
  }
  for (const { place, cost } of storeCostsOf(battle, slot)) {
    const amount = priceOf(battle, owner, cost);
    const store = owner.pools[place]!;
    store.pledged += amount;
    battle.change(owner, () => {
      store.pledged = 0;
      setStore(battle, owner, place, store.value - amount);
    });
  }
}

const isAttack = ({ rule }: AbilitySlot, cue: Cue) => rule.kind === 'attack' && cue.aim !== cue.self;

function takeEffect(slot: AbilitySlot, cue: Cue): void {
  // What is aimed at a unit follows it; what is aimed at the ground stays where it was aimed.
  if (slot.rule.activation !== 'ground') {
    cue.x = cue.aim.x;
    cue.y = cue.aim.y;
  }
  if (isAttack(slot, cue)) rollAttack(slot, cue);
  else slot.rule.script(cue);
}

function begin({ owner, rule }: AbilitySlot, cue: Cue): number {
  const { battle, aim } = cue;
  const { log } = battle;
  const ticks = rule.isProjectile ? battle.space.flightTicks(owner, cue.isAtNobody ? cue : aim) : 0;
  log.write(EventCode.cast, owner.index, log.name(rule.id), aim.index, hundredths(cue.x), hundredths(cue.y), ticks);
  if (!rule.trigger) dropStance(battle, owner);
  return ticks;
}

function complete(slot: AbilitySlot, cue: Cue, ticks: number): void {
  const { owner, rule } = slot;
  const { battle } = cue;
  slot.spend(cue);
  if (ticks > 0) battle.after(ticks, () => takeEffect(slot, cue));
  else takeEffect(slot, cue);
  if (!rule.trigger) raise(battle, owner, On.cast, cue.aim);
  if (rule.kind === 'reload') battle.change(owner, () => raise(battle, owner, On.reload, owner));
}

/** A reaction that carries out an ability that is paid for, and starts its cooldown. */
export function release(slot: AbilitySlot, cue: Cue): void {
  const { selfScript } = slot.rule;
  if (!selfScript) return complete(slot, cue, begin(slot, cue));
  thenIfAble(slot, cue, () => {
    const { battle, self, aim } = cue;
    const ticks = begin(slot, cue);
    if (isAttack(slot, cue)) {
      raise(battle, self, On.attack, aim);
      raise(battle, aim, On.attacked, self);
    }
    selfScript(cue);
    // One wave for the answers to the attack, and one for what they change.
    thenIfAble(slot, cue, () => thenIfAble(slot, cue, () => complete(slot, cue, ticks)));
  });
}
