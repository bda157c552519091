/** A power from multiplication and square roots alone, which every JavaScript engine rounds alike. */
export function pow(base: number, exponent: number): number {
  if (!Number.isFinite(exponent)) return NaN;
  const size = Math.abs(exponent);
  let result = 1;
  for (let whole = Math.floor(size), square = base; whole > 0; whole = Math.floor(whole / 2), square *= square) {
    if (whole % 2 === 1) result *= square;
  }
  for (let fraction = size % 1, root = base; fraction > 0; fraction %= 1) {
    root = Math.sqrt(root);
    fraction *= 2;
    if (fraction >= 1) result *= root;
  }
  return exponent < 0 ? 1 / result : result;
}
