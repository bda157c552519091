/** Long polls, each waiting for news about an id. */
export class Waiters<Value> {
  private readonly waiting = new Map<string, Set<(value?: Value) => void>>();

  wake(id: string, value: Value): void {
    for (const wake of this.waiting.get(id) ?? []) wake(value);
  }

  /** Gives nothing if the time runs out. */
  wait(id: string, seconds: number): Promise<Value | undefined> {
    const waiters = this.waiting.get(id) ?? new Set();
    this.waiting.set(id, waiters);
    return new Promise((resolve) => {
      const wake = (value?: Value) => {
        clearTimeout(timer);
        waiters.delete(wake);
        if (waiters.size === 0) this.waiting.delete(id);
        resolve(value);
      };
      const timer = setTimeout(wake, seconds * 1000);
      waiters.add(wake);
    });
  }
}
