export const TICKS_PER_SECOND = 30;

/** Later than any battle lasts, yet a small integer, which engines store and compare fastest. */
export const NEVER = 0x3fffffff;

/** Any time at all takes at least one tick. */
export const toTicks = (seconds: number): number =>
  seconds > 0 ? Math.min(NEVER >> 1, Math.max(1, Math.round(seconds * TICKS_PER_SECOND))) | 0 : 0;
