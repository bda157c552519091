// What a request costs its caller. One point is about a quarter of a millisecond of the servers' time.
import { LIMITS, type Operation } from '#protocol';

const { raw, validated, reply } = LIMITS.bytesPerPoint;

/** Reading and parsing a request of that size, whatever it turns out to be. */
export const parseCost = (bytes: number): number => 1 + Math.floor(bytes / raw);

/** The whole of a request but for its reply. Input that a schema must check costs more than input that is only stored. */
export const requestCost = ({ cost = 1, verbatim }: Pick<Operation, 'cost' | 'verbatim'>, bytes: number): number =>
  cost + Math.floor(bytes / (verbatim?.input ? raw : validated));

/** Compressing a reply takes about as long as sending it. */
export const replyCost = (
  { costPerKiB = 0 }: Pick<Operation, 'costPerKiB'>,
  { length }: string,
  isCompressed = false,
): number => Math.floor(length / reply) * (isCompressed ? 2 : 1) + Math.floor((length / 1024) * costPerKiB);

/** Whether it counts among the reads that a caller may have under way. One that can `wait` would hold its place idly. */
export const isBoundedRead = (operation: Operation): boolean => operation.method === 'GET' && !operation.unfinished;
