import { aimAt, type Aim } from '../abilities/aim.js';
import { canAfford, checkActivation, costsOf, rangeOf } from '../abilities/checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import type { Battle } from '../core/battle.js';
import { isCorpse, type Unit } from '../core/unit.js';
import { checkAttack, checkDoor, checkWalk, movePoints } from '../tactics/orders.js';
import { Routes } from '../tactics/routes.js';
import type { LegalAction } from './commands.js';

const isAimable = ({ targets, cells }: LegalAction) => targets.length + cells.length > 0;

const targetsFor = ({ living, objects, units }: Battle, passes: (unit: Unit) => boolean) =>
  living[0]
    .concat(living[1], objects[0], objects[1], units.filter(isCorpse))
    .filter(passes)
    .map(({ index }) => index);

function legalCast(battle: Battle, slot: AbilitySlot): LegalAction {
  const { owner, rule } = slot;
  const passes = (aim: Aim) => !checkActivation(battle, slot, aimAt(battle, slot, aim));
  const cells = rule.activation === 'ground' ? battle.space.spotsToAimAt(battle, owner, rangeOf(slot)) : [];
  const ownTargets = () => (passes({}) ? [owner.index] : []);
  return {
    type: owner.isGuildmaster ? 'spell' : 'ability',
    abilityId: rule.id,
    costs: costsOf(battle, slot),
    targets: rule.activation === 'self' ? ownTargets() : targetsFor(battle, ({ index }) => passes({ target: index })),
    cells: cells.filter(passes),
    ...(!owner.isGuildmaster && { unit: owner.index }),
  };
}

/** The abilities or spells that a unit can cast now. */
export function legalCasts(battle: Battle, unit: Unit): LegalAction[] {
  const ready = unit.abilities.filter(
    (slot) => !slot.rule.trigger && slot.readyAt <= battle.now && canAfford(battle, slot),
  );
  const distinct = ready.filter((slot) => ready.find(({ rule }) => rule === slot.rule) === slot);
  return distinct.map((slot) => legalCast(battle, slot)).filter(isAimable);
}

/** All that a unit can do in its turn. */
export function legalOrders(battle: Battle, unit: Unit): LegalAction[] {
  const routes = new Routes(battle, unit);
  if (!checkWalk(battle, unit)) routes.search(movePoints(battle, unit));
  const cells = routes.cells.slice(1).map((cell) => {
    const { x, y } = battle.field!.pointOf(cell);
    return { x, y, steps: routes.stepsTo(cell) };
  });
  const victims = targetsFor(battle, (target) => !checkAttack(battle, unit, target));
  const doors = targetsFor(battle, (door) => !checkDoor(battle, unit, door));
  const basics: LegalAction[] = [
    { type: 'move', unit: unit.index, costs: { move_points: 1 }, targets: [], cells },
    { type: 'attack', unit: unit.index, costs: { action_points: 1 }, targets: victims, cells: [] },
    { type: 'door', unit: unit.index, costs: { move_points: 1 }, targets: doors, cells: [] },
  ];
  return [...basics.filter(isAimable), ...legalCasts(battle, unit)];
}
