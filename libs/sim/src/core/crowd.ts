import { removeAt } from './lists.js';
import { shareTag, type TagSet } from './tags.js';
import type { Unit } from './unit.js';

/** The living units of one side, with their spots and health side by side in memory, where a search runs over them quickly. */
export class Crowd {
  readonly units: Unit[] = [];
  /** The x, y and share of max health of each. It starts as an array of fractions, so that V8 never converts it. */
  private readonly spots = [0.5].slice(1);
  /** How many have a tag, by the tag's number, for as long as no unit and no tag comes or goes. */
  private readonly tagCounts: (number | undefined)[] = [];

  add(unit: Unit): void {
    unit.rank = this.units.push(unit) - 1;
    this.spots.push(unit.x, unit.y, unit.health / unit.maxHealth);
    this.noteTags();
  }

  remove(unit: Unit): void {
    const { units } = this;
    removeAt(units, unit.rank);
    this.spots.splice(3 * unit.rank, 3);
    for (let rank = unit.rank; rank < units.length; rank++) units[rank]!.rank = rank;
    unit.rank = -1;
    this.noteTags();
  }

  /** Call it when a unit of this side has moved. */
  follow({ rank, x, y }: Unit): void {
    if (rank < 0) return;
    this.spots[3 * rank] = x;
    this.spots[3 * rank + 1] = y;
  }

  /** Call it when the health or max health of a unit of this side has changed. */
  noteHealth({ rank, health, maxHealth }: Unit): void {
    if (rank >= 0) this.spots[3 * rank + 2] = health / maxHealth;
  }

  /** Call it when the tags of a unit of this side have changed. */
  noteTags(): void {
    const { tagCounts } = this;
    for (let bit = 0; bit < tagCounts.length; bit++) tagCounts[bit] = undefined;
  }

  /** `tag` holds the one tag whose number is `bit`. */
  countTagged(bit: number, tag: TagSet): number {
    let count = this.tagCounts[bit];
    if (count !== undefined) return count;
    count = 0;
    for (const { tags } of this.units) if (shareTag(tags, tag)) count++;
    return (this.tagCounts[bit] = count);
  }

  /** The first rank, from one onward, within limits of its squared distance from a spot and its share of health; or -1. */
  next(from: number, x: number, y: number, limit: number, maxShare: number): number {
    const { spots } = this;
    for (let rank = from, at = 3 * from + 2; at < spots.length; rank++, at += 3) {
      if (spots[at]! > maxShare) continue;
      const dy = spots[at - 1]! - y;
      const dx = spots[at - 2]! - x;
      if (dx * dx + dy * dy < limit) return rank;
    }
    return -1;
  }
}

/** A limit for `next` that lets through all within some reach, whatever the rounding. */
export const limitFor = (reach: number): number => reach * reach * 1.001 + 0.001;
