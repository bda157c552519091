import type { Pack } from '#content';

/** A bit mask, in as many 32-bit words as the pack's tags need. */
export type TagSet = number[];

export function shareTag(a: TagSet, b: TagSet): boolean {
  for (let word = 0; word < a.length; word++) if ((a[word]! & b[word]!) !== 0) return true;
  return false;
}

export class Tags {
  readonly bits = new Map<string, number>();

  constructor(pack: Pack) {
    for (const tag of [...pack.effects, ...pack.relics].flatMap((entry) => entry.tags)) {
      if (!this.bits.has(tag)) this.bits.set(tag, this.bits.size);
    }
  }

  set(tags: readonly string[]): TagSet {
    const set = Array.from({ length: (this.bits.size >> 5) + 1 }, () => 0);
    for (const tag of tags) {
      // A player's own AI profile may outlive a tag, which no unit then has.
      const bit = this.bits.get(tag);
      if (bit !== undefined) set[bit >> 5]! |= 1 << (bit & 31);
    }
    return set;
  }

  /** For a filter, where no tags means no filter. */
  filter(tags: readonly string[]): TagSet | undefined {
    return tags.length > 0 ? this.set(tags) : undefined;
  }
}
