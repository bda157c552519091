/** Without this, a flood would fill the queue anew each time that shedding had cleared it. */
const STRICT_MS = 3000;

/** Tells an overloaded queue from one that has only had a burst: it is long, and its oldest item is late as well. */
export class OverloadDetector {
  private strictUntil = 0;

  constructor(
    private readonly length: number,
    private readonly lateSeconds: number,
  ) {}

  /** Soon after an overload, the length alone decides. */
  isOverloaded(length: number, oldestAgeMs: number, now: number): boolean {
    if (length < this.length || (oldestAgeMs < this.lateSeconds * 1000 && now >= this.strictUntil)) return false;
    this.strictUntil = now + STRICT_MS;
    return true;
  }
}
