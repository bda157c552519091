import { randomInt } from 'node:crypto';

/** Returns a number that is at least 0 and less than 1. */
export type Random = () => number;

const RANGE = 2 ** 47;

/** A cryptographic random source, which no client can predict from earlier results. */
export const secretRandom: Random = () => randomInt(RANGE) / RANGE;

interface Weighted {
  readonly weight?: number | undefined;
}

/** Draws one entry by weight. The list must not be empty. */
export function drawOne<Entry extends Weighted>(entries: readonly Entry[], random: Random): Entry {
  let left = random() * entries.reduce((total, { weight = 0 }) => total + weight, 0);
  return entries.find(({ weight = 0 }) => (left -= weight) < 0) ?? (entries.at(-1) as Entry);
}

/** Draws `count` different entries by weight, or all of them if there are fewer. */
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
