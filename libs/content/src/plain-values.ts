export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Without the noise of binary fractions, as in 0.07 for 7 / 100. */
export const roundOffNoise = (value: number): number => Number(value.toPrecision(12));
