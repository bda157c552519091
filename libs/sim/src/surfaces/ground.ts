import type { Element, Magic, Surface } from '#content';
import type { Battle } from '../core/battle.js';
import { NEVER } from '../core/time.js';
import { Field, nearestWhole } from '../field/field.js';
import { EventCode } from '../log/events.js';
import type { SurfaceRule } from '../compile/surfaces.js';

export type Layer = Surface['layer'];
export const LAYERS: readonly Layer[] = ['surface', 'cloud'];

/** One cell's surface or cloud. Any change makes a new one. */
export interface Patch {
  readonly rule: SurfaceRule;
  readonly magic: Magic;
  readonly endsAt: number;
}

/** An element on its way to a cell. */
export interface Drop {
  cell: number;
  element: Element;
  magic: Magic;
  /** While it spreads, it lands only where this is. */
  only?: SurfaceRule;
}

/** The surfaces and clouds of a battle. They belong to neither side. */
export class Ground {
  readonly patches: Record<Layer, Map<number, Patch>> = { surface: new Map(), cloud: new Map() };
  /** Elements wait here until the waves are over, and then land together. */
  drops: Drop[] = [];
  /** Whether any cell has changed since units last touched the ground. */
  hasChanged = false;
  private readonly harms: Uint8Array;
  private nextEnd = NEVER;

  constructor(
    readonly battle: Battle,
    readonly field: Field,
  ) {
    this.harms = new Uint8Array(field.walls.length);
  }

  isHarmful(cell: number): boolean {
    return this.harms[cell] === 1;
  }

  create(cell: number, id: string, magic: Magic): void {
    const { rules, now } = this.battle;
    const rule = rules.surfaces.get(id);
    const { layer, rounds } = rule.entry;
    const endsAt = rounds === undefined ? NEVER : now + Math.max(1, Math.round(rounds * rules.roundTicks));
    this.nextEnd = Math.min(this.nextEnd, endsAt);
    this.set(cell, layer, { rule, magic, endsAt });
  }

  set(cell: number, layer: Layer, patch: Patch | undefined): void {
    const { log } = this.battle;
    const { x, y } = this.field.pointOf(cell);
    if (patch) this.patches[layer].set(cell, patch);
    else this.patches[layer].delete(cell);
    const surface = this.patches.surface.get(cell)?.rule.entry;
    const cloud = this.patches.cloud.get(cell)?.rule.entry;
    this.field.setBlocksSight(cell, !!(surface?.blocksSight || cloud?.blocksSight));
    this.harms[cell] = surface?.harmful || cloud?.harmful ? 1 : 0;
    this.hasChanged = true;
    log.write(EventCode[layer], x, y, log.name(patch?.rule.entry.id ?? ''), log.name(patch?.magic ?? 'neutral'));
  }

  /** Ends whatever has had its time. Clouds go first, so that none outlives or erases what a surface leaves. */
  age(): void {
    const { now } = this.battle;
    if (now < this.nextEnd) return;
    this.nextEnd = NEVER;
    for (const layer of LAYERS.toReversed()) {
      for (const [cell, { rule, magic, endsAt }] of this.patches[layer]) {
        if (now < endsAt) {
          this.nextEnd = Math.min(this.nextEnd, endsAt);
          continue;
        }
        this.set(cell, layer, undefined);
        if (rule.entry.leaves !== undefined) this.create(cell, rule.entry.leaves, magic);
      }
    }
  }
}

function arenaOf({ halfWidth, halfHeight }: Battle['rules']): Field {
  const [right, bottom] = [nearestWhole(halfWidth), nearestWhole(halfHeight)];
  const field = new Field(2 * right + 1, 2 * bottom + 1, -right, -bottom);
  field.isOpen = true;
  return field;
}

/** A battle has no ground until it needs one, so that one without surfaces pays nothing for them. */
export function groundOf(battle: Battle): Ground {
  if (battle.ground) return battle.ground;
  battle.field ??= arenaOf(battle.rules);
  return (battle.ground = new Ground(battle, battle.field));
}
