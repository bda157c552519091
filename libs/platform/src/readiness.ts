/** What `/readyz` asks. Each part of a process adds its own condition. */
export class Readiness {
  private readonly checks = new Map<string, () => boolean | Promise<boolean>>();

  require(name: string, check: () => boolean | Promise<boolean>): void {
    this.checks.set(name, check);
  }

  /** The names of the conditions that do not hold. */
  async missing(): Promise<string[]> {
    const names = await Promise.all(
      [...this.checks].map(async ([name, check]) => {
        const holds = await Promise.resolve(check()).catch(() => false);
        return holds ? [] : [name];
      }),
    );
    return names.flat();
  }
}
