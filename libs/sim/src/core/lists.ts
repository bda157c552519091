/** Keeps the order of the rest. On short lists it is several times quicker than `splice`. */
export function removeAt<T>(list: T[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at]!;
  list.pop();
}
