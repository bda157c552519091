/** Integers by ascending key. It has no decrease-key: push again, and skip what has gone stale. */
export class Heap {
  size = 0;
  private keys = new Float64Array(256);
  private items = new Int32Array(256);

  get least(): number {
    return this.size > 0 ? this.keys[0]! : Infinity;
  }

  push(key: number, item: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, items } = this;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent]! > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent]!;
      items[at] = items[parent]!;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    const { keys, items } = this;
    const top = items[0]!;
    const size = --this.size;
    const key = keys[size]!;
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      keys[at] = keys[child]!;
      items[at] = items[child]!;
    }
    keys[at] = key;
    items[at] = items[size]!;
    return top;
  }

  private grow(): void {
    const { keys, items } = this;
    (this.keys = new Float64Array(keys.length * 2)).set(keys);
    (this.items = new Int32Array(items.length * 2)).set(items);
  }
}
