/** The item that has that share of the others below it. There must be at least one. */
export const percentile = <Item>(items: readonly Item[], share: number, size: (item: Item) => number = Number): Item =>
  items.toSorted((a, b) => size(a) - size(b))[Math.floor(items.length * share)]!;

export const median = <Item>(items: readonly Item[], size?: (item: Item) => number): Item =>
  percentile(items, 0.5, size);
