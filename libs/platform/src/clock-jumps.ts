/** The clocks of two servers, or of one before and after a small correction, may differ by this much. */
export const CLOCK_TOLERANCE_MS = 60_000;

/** Whether a stored timestamp lies in the future, which only a wrong clock can cause. */
export const isInFuture = (stampedAt: number, now: number): boolean => stampedAt > now + CLOCK_TOLERANCE_MS;
