import type { Magic } from '#content';
import { Battle } from '../core/battle.js';
import { Field } from '../field/field.js';
import type { Rules } from '../compile/rules.js';
import { BOARD } from '../tactics/board.js';
import { ElementChain } from '../surfaces/chain.js';
import { groundOf, type Layer } from '../surfaces/ground.js';

export interface Enchanted {
  id: string;
  magic: Magic;
}

export interface ReactionExplanation extends Record<Layer, Enchanted | null> {
  explosion: boolean;
  /** Whether the element goes on through connected cells of the same surface. */
  spreads: boolean;
  /** Whether actions run for the units in the cells that it reaches. */
  strikes: boolean;
}

/** Puts an element on one cell, or without one lets the surface's time run out, with the code that battles use. */
export function explainReaction(
  rules: Rules,
  surface: Enchanted | undefined,
  element: Enchanted | undefined,
): ReactionExplanation {
  const battle = new Battle(rules, '', BOARD);
  battle.field = new Field(1, 1);
  const ground = groundOf(battle);
  if (surface) ground.create(0, surface.id, surface.magic);
  const { entry, reactions } = surface ? rules.surfaces.get(surface.id) : {};
  const logged = battle.log.words.length;
  if (element) ground.drops.push({ cell: 0, element: rules.elements.get(element.id), magic: element.magic });
  else if (entry?.rounds) battle.advance(ground.patches[entry.layer].get(0)!.endsAt);
  ground.age();
  const { exploded } = new ElementChain(ground);
  const reaction = element && battle.log.words.length > logged ? reactions?.get(element.id) : undefined;
  const left = (layer: Layer) => {
    const patch = ground.patches[layer].get(0);
    return patch ? { id: patch.rule.entry.id, magic: patch.magic } : null;
  };
  return {
    surface: left('surface'),
    cloud: left('cloud'),
    explosion: exploded.size > 0,
    spreads: reaction?.spreads ?? false,
    strikes: reaction?.script !== undefined,
  };
}
