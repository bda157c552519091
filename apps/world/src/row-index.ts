import type { Change, Row } from '#worldmap';

/** An index by owner of the committed rows that one of the world's actors needs. */
export class RowIndex<Key> {
  private readonly owners = new Map<Key, Map<number, Row>>();

  constructor(private readonly ownerOf: (row: Row) => Key | undefined) {}

  apply({ before, after }: Change): void {
    const [from, to] = [before && this.ownerOf(before), after && this.ownerOf(after)];
    if (before && from !== undefined && from !== to) {
      this.owners.get(from)?.delete(before.id);
      if (this.owners.get(from)?.size === 0) this.owners.delete(from);
    }
    if (after && to !== undefined)
      this.owners.set(to, (this.owners.get(to) ?? new Map<number, Row>()).set(after.id, after));
  }

  keys(): Key[] {
    return [...this.owners.keys()];
  }

  of(owner: Key): Row[] {
    return [...(this.owners.get(owner)?.values() ?? [])];
  }
}
