import type { Ability, Scalable } from '#content';
import { compileScript } from '../actions/script.js';
import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import { toTicks } from '../core/time.js';
import { On } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { Compiler, factsOf } from '../rules/compiler.js';
import type { Rules } from './rules.js';
import { Picker } from '../targeting/picker.js';
import { compileZone } from '../targeting/zones.js';
import { pay, release } from '../abilities/activate.js';
import { checkActivation, chooseTarget } from '../abilities/checks.js';
import type { AbilityRule, AbilitySlot, Cost } from '../core/ability-slot.js';

function onTrigger(battle: Battle, slot: AbilitySlot, other: Unit, amount: number): void {
  battle.rules.inspector?.considerTriggered(battle, slot, other, amount);
  if (battle.now < slot.readyAt) return;
  const trigger = new BattleContext(battle, slot.owner, other);
  trigger.amount = amount;
  const target = chooseTarget(battle, slot, other, trigger);
  if (!target) return;
  const context = target === other ? trigger : trigger.between(slot.owner, target);
  if (checkActivation(battle, slot, context)) return;
  pay(slot, context);
  release(slot, context);
}

const isStealthy = (rules: Rules, relicId: string) =>
  rules.relics
    .entry(relicId)
    .passiveIds.some((id) => rules.effects.entry(id).components.some(({ type }) => type === 'stealth'));

function compileCost(cost: Scalable, compiler: Compiler): Cost {
  if (typeof cost !== 'string') return Number(cost);
  const value = compiler.value(cost);
  // A price is checked before it is paid, and must be the same both times, so `random()` in it is always 0.5.
  return factsOf(value).isRandom ? (context) => context.battle.probe(() => value(context)) : value;
}

export function compileAbility(rules: Rules, entry: Ability): AbilityRule {
  const compiler = new Compiler(rules, entry.id);
  const area = compileZone(entry.zone, compiler);
  const inStages = entry.inStages || entry.kind === 'attack';
  const first = entry.actions.filter(({ to }) => inStages && to === 'self');
  const rest = entry.actions.filter((action) => !first.includes(action));
  const costOf = (cost: Scalable = 0) => compileCost(cost, compiler);
  const customCosts = (costs: Ability['costs']) =>
    Array.from(rules.pools.places, ([id, place]) => ({
      place,
      cost: Object.hasOwn(costs, id) ? costOf(costs[id]) : 0,
    })).filter(({ cost }) => cost !== 0);
  return {
    id: entry.id,
    entry,
    activation: entry.activation,
    kind: entry.kind,
    whileControlled: entry.whileControlled,
    affects: entry.zone?.affects,
    range: entry.range,
    isProjectile: entry.projectile,
    trigger: entry.trigger ? On[entry.trigger] : 0,
    onTrigger,
    costs: { health: costOf(entry.costs.health), resource: costOf(entry.costs.resource) },
    cooldown: compiler.value(entry.cooldown),
    recharge: entry.charges && compiler.value(entry.charges.recharge),
    customCosts: [customCosts(entry.costs), customCosts({ action_points: entry.trigger ? 0 : 1, ...entry.costs })],
    isSecret: entry.actions.some((action) => action.type === 'spawn' && isStealthy(rules, action.relicId)),
    selfScript: inStages ? compileScript(first, compiler) : undefined,
    hitChance: entry.hitChance === undefined ? undefined : compiler.value(entry.hitChance),
    castTicks: toTicks(entry.castTime),
    picker: entry.target && new Picker(entry.target, compiler),
    useCondition: compiler.condition(entry.useCondition),
    targetCondition: compiler.condition(entry.targetCondition),
    area,
    script: compileScript(rest, compiler, area),
  };
}
