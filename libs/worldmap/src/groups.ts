const NONE: readonly never[] = [];

/** Values by key, in the order in which they were added. A list that `get` gave never changes. */
export class Groups<Key, Value> {
  private readonly lists = new Map<Key, readonly Value[]>();

  get(key: Key): readonly Value[] {
    return this.lists.get(key) ?? NONE;
  }

  keys(): Iterable<Key> {
    return this.lists.keys();
  }

  /** Adds or removes. An undefined key files nothing. */
  file(key: Key | undefined, value: Value, present: boolean): void {
    if (key === undefined) return;
    const list = this.get(key);
    if (present) this.lists.set(key, list === NONE ? [value] : list.concat([value]));
    else if (list.length === 1 && list[0] === value) this.lists.delete(key);
    else if (list.includes(value)) this.lists.set(key, list.toSpliced(list.indexOf(value), 1));
  }
}
