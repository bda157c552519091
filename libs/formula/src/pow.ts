/** The upper 26 bits of a double, so that products of halves are exact (Veltkamp's split). */
function upperHalf(value: number): number {
  const scaled = 134_217_729 * value;
  return scaled - (scaled - value);
}

/** What rounding takes from `a * b` (Dekker's product). */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** A number held as the sum of two doubles, so that the rounding of fifty steps does not reach the result. */
class Wide {
  constructor(
    public high: number,
    public low = 0,
  ) {}

  multiply({ high, low }: Wide): void {
    this.#set(this.high * high, productError(this.high, high) + this.high * low + this.low * high);
  }

  invert(): void {
    const guess = 1 / this.high;
    this.#set(guess, (1 - guess * this.high - productError(guess, this.high) - guess * this.low) * guess);
  }

  takeRoot(): void {
    const guess = Math.sqrt(this.high);
    this.#set(guess, (this.high - guess * guess - productError(guess, guess) + this.low) / (2 * guess));
  }

  #set(guess: number, correction: number): void {
    // At zero and near overflow, the correction is not a number.
    const isUsable = Number.isFinite(correction);
    this.high = isUsable ? guess + correction : guess;
    this.low = isUsable ? correction - (this.high - guess) : 0;
  }
}

/** A power from the operations that every JavaScript engine rounds alike; `Math.pow` is not one of them. */
export function pow(base: number, exponent: number): number {
  if (!Number.isFinite(exponent)) return NaN;
  const square = new Wide(base);
  if (exponent < 0) square.invert();
  const root = new Wide(square.high, square.low);
  const result = new Wide(1);
  for (let whole = Math.floor(Math.abs(exponent)); whole > 0; whole = Math.floor(whole / 2)) {
    if (whole % 2 === 1) result.multiply(square);
    if (whole > 1) square.multiply(square);
  }
  for (let fraction = Math.abs(exponent) % 1; fraction > 0; fraction -= Math.floor(fraction)) {
    root.takeRoot();
    fraction *= 2;
    if (fraction >= 1) result.multiply(root);
  }
  return result.high;
}
