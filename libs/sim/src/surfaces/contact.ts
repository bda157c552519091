import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import { setPool } from '../core/pools.js';
import type { Unit } from '../core/unit.js';
import { grantPassives } from '../effects/apply.js';
import { endEffect } from '../effects/lifecycle.js';
import { ElementChain } from './chain.js';
import type { Ground, Patch } from './ground.js';

function strikeAll(battle: Battle, ground: Ground, { struck, shattered }: ElementChain): void {
  const strikes = [...struck].sort(([a], [b]) => (a.key < b.key ? -1 : 1));
  battle.forEachBody((unit) => {
    const cell = ground.field.cellOf(unit);
    for (const [{ script }, cells] of strikes) if (cells.has(cell)) script?.(new BattleContext(battle, unit, unit));
    if (unit.relic.object?.breakable && shattered.has(cell))
      battle.change(unit, () => setPool(battle, unit, 'health', 0));
  });
  battle.settle();
}

/** A reaction of a unit to what it stands in. */
function touch(
  battle: Battle,
  unit: Unit,
  before: Patch | undefined,
  patch: Patch | undefined,
  isNewTurn: boolean,
): void {
  const isSameKind = patch?.rule === before?.rule;
  if (before && !isSameKind) {
    for (const effect of unit.effects) {
      if (effect.grantedBy === before.rule) battle.change(unit, () => endEffect(battle, effect, 'spent'));
    }
  }
  if (!patch) return;
  if (!isSameKind || isNewTurn) grantPassives(battle, unit, patch.rule.whileInside, patch.rule);
  const context = new BattleContext(battle, unit, unit);
  context.magic = patch.magic;
  patch.rule.onContact?.(context);
}

/** A reaction that lets a unit's cell touch it, if either has changed or a turn of the unit's begins. */
export function touchUnit(battle: Battle, ground: Ground, unit: Unit, isNewTurn = false): void {
  const { surface, cloud } = unit;
  unit.touchedCell = ground.field.cellOf(unit);
  unit.surface = ground.patches.surface.get(unit.touchedCell);
  unit.cloud = ground.patches.cloud.get(unit.touchedCell);
  if (unit.surface !== surface || isNewTurn) touch(battle, unit, surface, unit.surface, isNewTurn);
  if (unit.cloud !== cloud || isNewTurn) touch(battle, unit, cloud, unit.cloud, isNewTurn);
}

function touchAll(battle: Battle, ground: Ground): void {
  const { field, hasChanged } = ground;
  ground.hasChanged = false;
  battle.forEachBody((unit) => {
    if (hasChanged || field.cellOf(unit) !== unit.touchedCell) touchUnit(battle, ground, unit);
  });
  battle.settle();
}

/** Ages the ground, lands the elements that wait, and lets it touch everyone. Call it between waves. */
export function updateGround(battle: Battle, ground: Ground, mayHaveMoved: boolean): void {
  ground.age();
  if (ground.drops.length > 0) strikeAll(battle, ground, new ElementChain(ground));
  if (ground.hasChanged || mayHaveMoved) touchAll(battle, ground);
}
