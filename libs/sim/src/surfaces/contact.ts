import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { setPool } from '../core/pools.js';
import type { Unit } from '../core/unit.js';
import { grantPassives } from '../effects/apply.js';
import { endEffect } from '../effects/lifecycle.js';
import { Chain } from './chain.js';
import { LAYERS, type Ground, type Layer } from './ground.js';

function strikeAll(battle: Battle, ground: Ground, { struck, shattered }: Chain): void {
  const strikes = [...struck].sort(([a], [b]) => (a.key < b.key ? -1 : 1));
  battle.forEachStanding((unit) => {
    const cell = ground.field.cellOf(unit);
    for (const [{ script }, cells] of strikes) if (cells.has(cell)) script?.(new Cue(battle, unit, unit));
    if (unit.relic.object?.breakable && shattered.has(cell))
      battle.change(unit, () => setPool(battle, unit, 'health', 0));
  });
  battle.settle();
}

/** A reaction of a unit to what it stands in. */
function touch(battle: Battle, ground: Ground, unit: Unit, layer: Layer, isNewTurn: boolean): void {
  const touched = ground.touched.get(unit) ?? {};
  const before = touched[layer];
  const patch = ground.patches[layer].get(ground.field.cellOf(unit));
  if (patch === before && !isNewTurn) return;
  ground.touched.set(unit, { ...touched, [layer]: patch });
  const isSameKind = patch?.rule === before?.rule;
  if (before && !isSameKind) {
    for (const effect of unit.effects) {
      if (effect.grantedBy === before.rule) battle.change(unit, () => endEffect(battle, effect, 'spent'));
    }
  }
  if (!patch) return;
  if (!isSameKind || isNewTurn) grantPassives(battle, unit, patch.rule.whileInside, patch.rule);
  const cue = new Cue(battle, unit, unit);
  cue.magic = patch.magic;
  patch.rule.onContact?.(cue);
}

/** A reaction that lets a unit's cell touch it, if either has changed or a turn of the unit's begins. */
export function touchUnit(battle: Battle, ground: Ground, unit: Unit, isNewTurn = false): void {
  for (const layer of LAYERS) touch(battle, ground, unit, layer, isNewTurn);
}

/** Ages the ground, lands the elements that wait, and lets it touch everyone. Call it between waves. */
export function tendGround(battle: Battle, ground: Ground, mayHaveMoved: boolean): void {
  ground.age();
  if (ground.drops.length > 0) strikeAll(battle, ground, new Chain(ground));
  if (!ground.isFresh && !mayHaveMoved) return;
  ground.isFresh = false;
  battle.forEachStanding((unit) => touchUnit(battle, ground, unit));
  battle.settle();
}
