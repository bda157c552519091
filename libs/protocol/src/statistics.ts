// Estimates with their 95% confidence intervals.
import type { Estimate } from './admin/values.js';

const Z = 1.959964;

/** The share of successes, with Wilson's score interval, which also holds for few trials and for shares near 0 or 1. */
export function shareOf(successes: number, trials: number): Estimate {
  const [value, spread] = [successes / trials, Z ** 2 / trials];
  const middle = (value + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * value * (1 - value) + spread ** 2 / 4) / (1 + spread);
  return { value, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

/** The mean of two values or more, with the interval of the normal approximation. */
export function meanOf(count: number, sum: number, sumOfSquares: number): Estimate {
  const value = sum / count;
  const margin = Z * Math.sqrt(Math.max(0, sumOfSquares - sum * value) / (count - 1) / count);
  return { value, low: value - margin, high: value + margin };
}

/** How far one estimate lies above an independent other. For shares this is Newcombe's interval. */
export function differenceOf(one: Estimate, other: Estimate): Estimate {
  const value = one.value - other.value;
  return {
    value,
    low: value - Math.hypot(one.value - one.low, other.high - other.value),
    high: value + Math.hypot(one.high - one.value, other.value - other.low),
  };
}

/** How far a scan in the order of ids has come, from 0 to 1. Guilds' ids are random, so they are spread evenly. */
export const shareBefore = (guildId: string): number => parseInt(guildId.replace('-', '').slice(0, 12), 16) / 2 ** 48;

/** The size of a group, of which `found` lie in a random `fraction` of everyone. */
export function sizeFromSample(found: number, fraction: number): Estimate {
  const spread = Z ** 2 * (1 - fraction);
  const margin = Math.sqrt(spread * found + spread ** 2 / 4);
  return {
    value: Math.round(found / fraction),
    low: Math.max(found, Math.floor((found + spread / 2 - margin) / fraction)),
    high: Math.ceil((found + spread / 2 + margin) / fraction),
  };
}
