/** Without this, a flood would fill the queue anew each time that shedding had cleared it. */
const STRICT_MS = 3000;

/** Tells an overloaded queue from one that has only had a burst: it is long, and its oldest item is late as well. */
export class OverloadDetector {
  private strictUntil = 0;
  /** How often a shorter queue has counted as overloaded since the strict time last began. */
  private shortOverloads = 0;

  constructor(
    private readonly length: number,
    private readonly lateSeconds: number,
  ) {}

  /**
   * Soon after an overload, the length alone decides, and the caller may count a shorter queue as `isCrowded` too. That
   * prolongs the strict time only if it happens as often as in a flood.
   */
  isOverloaded(length: number, oldestAgeMs: number, now: number, isCrowded = false): boolean {
    const isLong = length >= this.length;
    if (now < this.strictUntil ? !isLong && !isCrowded : !isLong || oldestAgeMs < this.lateSeconds * 1000) return false;
    if (isLong || ++this.shortOverloads >= this.length) {
      this.strictUntil = now + STRICT_MS;
      this.shortOverloads = 0;
    }
    return true;
  }
}
