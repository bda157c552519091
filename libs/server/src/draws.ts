import { randomInt } from 'node:crypto';

/** From 0 up to, but never, 1. */
export type Random = () => number;

const RANGE = 2 ** 47;

/** No client can predict it, however many results it has seen. */
export const secretRandom: Random = () => randomInt(RANGE) / RANGE;

interface Weighted {
  readonly weight?: number | undefined;
}

export function drawOne<Entry extends Weighted>(entries: readonly Entry[], random: Random): Entry {
  let left = random() * entries.reduce((total, { weight = 0 }) => total + weight, 0);
  return entries.find(({ weight = 0 }) => (left -= weight) < 0) ?? (entries.at(-1) as Entry);
}

/** That many different entries, or all that there are. */
export function drawDistinct<Entry extends Weighted>(
  entries: readonly Entry[],
  count: number,
  random: Random,
): Entry[] {
  const left = [...entries];
  const drawn: Entry[] = [];
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(left.indexOf(drawOne(left, random)), 1));
  return drawn;
}
