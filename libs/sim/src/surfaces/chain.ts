import type { Magic } from '#content';
import { EventCode } from '../log/events.js';
import { LAYERS, type Drop, type Ground, type Layer, type Patch } from './ground.js';
import type { Reaction, Strike } from '../compile/surfaces.js';

const MAGICS: readonly Magic[] = ['cursed', 'neutral', 'blessed'];

const stepToward = (from: Magic, to: Magic): Magic => (from === 'neutral' || from === to ? to : 'neutral');

const inFixedOrder = (a: Drop, b: Drop) =>
  a.element === b.element ? MAGICS.indexOf(a.magic) - MAGICS.indexOf(b.magic) : a.element.id < b.element.id ? -1 : 1;

/**
 * The elements of one moment, and all that they set off. It goes in waves. Within one, a cell's fate depends only on
 * the elements that land on it, in a fixed order, so neither the order of cells nor that of the sides matters.
 */
export class ElementChain {
  /** The cells whose units each list of actions reaches. */
  readonly struck = new Map<Strike, Set<number>>();
  /** The cells in which breakable objects break. */
  readonly shattered = new Set<number>();
  readonly exploded = new Set<number>();
  /** An element lands on a cell once in a chain, which is why every chain ends. */
  private readonly landed = new Map<string, Set<number>>();

  constructor(private readonly ground: Ground) {
    while (ground.drops.length > 0) {
      const wave = ground.drops.sort(inFixedOrder);
      ground.drops = [];
      for (const drop of wave) this.land(drop);
    }
  }

  private land(drop: Drop): void {
    const { ground } = this;
    const { cell, element, magic, only } = drop;
    const key = `${element.id} ${magic}`;
    const landed = this.landed.get(key) ?? new Set();
    if (landed.has(cell) || this.exploded.has(cell)) return;
    if (only && ground.patches[only.entry.layer].get(cell)?.rule !== only) return;
    this.landed.set(key, landed.add(cell));

    const isBare = !ground.patches.surface.has(cell);
    // The cloud first, so that the element does not go on to act on a cloud that it has just raised.
    for (const layer of LAYERS.toReversed()) {
      const patch = ground.patches[layer].get(cell);
      const reaction = patch?.rule.reactions.get(element.id);
      if (reaction) this.react(drop, layer, patch!, reaction);
      else if (patch && element.enchants && patch.magic !== element.enchants) {
        ground.set(cell, layer, { ...patch, magic: stepToward(patch.magic, element.enchants) });
      }
    }
    if (isBare && element.leaves !== undefined) ground.create(cell, element.leaves, magic);
  }

  private react({ cell, element, magic }: Drop, layer: Layer, patch: Patch, reaction: Reaction): void {
    const { ground } = this;
    const { field, battle } = ground;
    const { removes, creates, explodes, spreads, matchesMagic, script } = reaction;
    if (matchesMagic && (magic === 'neutral') !== (patch.magic === 'neutral')) return;
    const spot = field.pointOf(cell);
    if (removes) ground.set(cell, layer, undefined);
    if (creates !== undefined)
      ground.create(cell, creates, matchesMagic && magic !== patch.magic ? 'neutral' : patch.magic);
    if (!removes && creates === undefined)
      battle.log.write(EventCode.element, spot.x, spot.y, battle.log.name(element.id));
    if (script) this.strike(reaction, [cell]);
    if (spreads)
      for (const next of this.near(cell, 1)) ground.drops.push({ cell: next, element, magic, only: patch.rule });
    if (explodes && !this.exploded.has(cell)) this.explode(cell);
  }

  private explode(cell: number): void {
    const { ground } = this;
    const { rules, log } = ground.battle;
    const { elementId, reach, blastReach } = rules.settings.explosion;
    const { x, y } = ground.field.pointOf(cell);
    this.exploded.add(cell);
    log.write(EventCode.explosion, x, y);
    for (const next of this.near(cell, reach)) {
      this.shattered.add(next);
      if (elementId !== undefined)
        ground.drops.push({ cell: next, element: rules.elements.get(elementId), magic: 'neutral' });
    }
    this.strike(rules.blast, this.near(cell, blastReach));
  }

  private strike(strike: Strike, cells: readonly number[]): void {
    const struck = this.struck.get(strike) ?? new Set();
    for (const cell of cells) struck.add(cell);
    this.struck.set(strike, struck);
  }

  /** The cells within some steps that no wall shelters. */
  private near(cell: number, steps: number): number[] {
    const { field } = this.ground;
    const spot = field.pointOf(cell);
    return field.around(spot, steps).filter((next) => field.isClear(spot, field.pointOf(next), false));
  }
}
