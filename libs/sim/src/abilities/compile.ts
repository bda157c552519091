import type { Ability } from '#content';
import { compileScript } from '../actions/script.js';
import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { toTicks } from '../core/time.js';
import { On } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { Compiler } from '../rules/compiler.js';
import type { Rules } from '../rules/rules.js';
import { Picker } from '../targeting/picker.js';
import { compileZone } from '../targeting/zones.js';
import { pay, release } from './activate.js';
import { checkActivation, chooseTarget } from './checks.js';
import type { AbilityRule, AbilitySlot } from './slot.js';

function onTrigger(battle: Battle, slot: AbilitySlot, other: Unit, amount: number): void {
  const target = battle.now >= slot.readyAt ? chooseTarget(battle, slot, other) : undefined;
  if (!target) return;
  const cue = new Cue(battle, slot.owner, target);
  cue.other = other;
  cue.amount = amount;
  if (checkActivation(battle, slot, cue)) return;
  pay(slot, cue);
  release(slot, cue);
}

const isStealthy = (rules: Rules, relicId: string) =>
  rules.relics
    .entry(relicId)
    .passiveIds.some((id) => rules.effects.entry(id).components.some(({ type }) => type === 'stealth'));

export function compileAbility(rules: Rules, entry: Ability): AbilityRule {
  const compiler = new Compiler(rules, entry.id);
  const area = compileZone(entry.zone, compiler);
  const inStages = entry.inStages || entry.kind === 'attack';
  const first = entry.actions.filter(({ to }) => inStages && to === 'self');
  const rest = entry.actions.filter((action) => !first.includes(action));
  const storeCosts = (costs: Ability['costs']) =>
    Array.from(rules.pools.places, ([id, place]) => ({
      place,
      amount: Object.hasOwn(costs, id) ? costs[id]! : 0,
    })).filter(({ amount }) => amount > 0);
  return {
    id: entry.id,
    entry,
    activation: entry.activation,
    range: entry.range,
    isProjectile: entry.projectile,
    trigger: entry.trigger ? On[entry.trigger] : 0,
    onTrigger,
    costs: { health: entry.costs.health ?? 0, resource: entry.costs.resource ?? 0 },
    storeCosts: [storeCosts(entry.costs), storeCosts({ action_points: entry.trigger ? 0 : 1, ...entry.costs })],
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
