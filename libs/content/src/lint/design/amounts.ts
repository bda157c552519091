// Checks of one number or formula, by what it measures.
import { roundOffNoise } from '../../plain-values.js';
import type { Scalable } from '../../schema/values.js';
import type { Design } from './design.js';
import { isExactly } from './ranges.js';
import type { Spot } from './spot.js';

/** A share or a factor of this much is more likely a percentage than meant. */
export const LIKELY_PERCENT = 5;

/** Some packs end battles within seconds, which makes no ordinary time suspicious. */
const USUAL_DRAW_SECONDS = 150;

export const asShare = (percent: number) => `For ${percent}%, write ${roundOffNoise(percent / 100)}.`;

export function checkNotNegative(design: Design, value: Scalable, spot: Spot, advice = ''): boolean {
  const { min, max } = design.range(value);
  const isNegative = min < 0 && max <= 0;
  if (isNegative) spot.problem(`This "${spot.path.at(-1)}" is negative, which does nothing. ${advice}`.trim());
  return !isNegative;
}

export function checkPositive(design: Design, value: Scalable, spot: Spot, advice = ''): void {
  if (checkNotNegative(design, value, spot, advice) && isExactly(design.range(value), 0))
    spot.warn(`This "${spot.path.at(-1)}" is 0, which does nothing.`);
}

/** For what can be the whole at most. */
export function checkShare(design: Design, value: Scalable | undefined, spot: Spot): void {
  if (value === undefined) return;
  const { min, max } = design.range(value);
  if (min > 1) spot.problem(`This is a share, from 0 to 1. ${min === max ? asShare(min) : 'Divide it by 100.'}`);
  else checkPositive(design, value, spot);
}

/** For what may be more than the whole, but hardly many times over. */
export function checkFactor(design: Design, value: Scalable, spot: Spot, likelyPercent = LIKELY_PERCENT): void {
  const { min, max } = design.range(value);
  if (min === max && min >= likelyPercent) spot.warn(`This is ${roundOffNoise(min * 100)}%. ${asShare(min)}`);
}

export function checkSeconds(design: Design, value: Scalable | undefined, spot: Spot, advice = ''): void {
  if (value === undefined) return;
  const { min } = design.range(value);
  if (min <= Math.max(design.pack.settings.drawSeconds, USUAL_DRAW_SECONDS)) return;
  const unit = `Times are in seconds; for ${min} milliseconds, write ${roundOffNoise(min / 1000)}.`;
  spot.warn(`This is longer than a battle lasts. ${unit} ${advice}`.trim());
}

export function checkDuration(design: Design, value: Scalable | undefined, spot: Spot): void {
  const advice = 'For the whole battle, write -1.';
  if (value !== undefined && value !== -1 && design.range(value).max < 0) spot.warn(`This is negative. ${advice}`);
  checkSeconds(design, value, spot, advice);
}
