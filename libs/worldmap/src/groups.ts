const NONE: readonly never[] = [];

/** Most groups have a value or two, for which an array is cheapest. A longer one becomes a set. */
const MOST_IN_ARRAY = 16;

/** Values by key, in the order in which they were added. A list that `get` gave never changes. */
export class Groups<Key, Value> {
  private readonly groups = new Map<Key, readonly Value[] | Set<Value>>();

  get(key: Key): readonly Value[] {
    const group = this.groups.get(key) ?? NONE;
    return group instanceof Set ? [...group] : group;
  }

  count(key: Key): number {
    const group = this.groups.get(key) ?? NONE;
    return group instanceof Set ? group.size : group.length;
  }

  keys(): Iterable<Key> {
    return this.groups.keys();
  }

  /** Adds the value to a key's group, or removes it. An undefined key is ignored. */
  toggle(key: Key | undefined, value: Value, present: boolean): void {
    if (key === undefined) return;
    const group = this.groups.get(key) ?? NONE;
    if (group instanceof Set) {
      if (present) group.add(value);
      else if (group.delete(value) && group.size === 0) this.groups.delete(key);
    } else if (present) {
      const longer = group === NONE ? [value] : group.concat([value]);
      this.groups.set(key, longer.length > MOST_IN_ARRAY ? new Set(longer) : longer);
    } else if (group.length === 1 && group[0] === value) this.groups.delete(key);
    else if (group.includes(value)) this.groups.set(key, group.toSpliced(group.indexOf(value), 1));
  }
}
