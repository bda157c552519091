const HOOKS = ['onModuleDestroy', 'beforeApplicationShutdown', 'onApplicationShutdown'] as const;

type Provider = Partial<Record<(typeof HOOKS)[number], () => unknown>> | null | undefined;

/**
 * If one provider throws, Nest gives no application that could be closed. Those that it had made would keep their timers
 * and connections, and so a test's process, alive.
 */
export class UnfinishedStart {
  private readonly made: Provider[] = [];
  private hasFailed = false;

  /** Nest's `instanceDecorator`. Providers are made side by side, so one may come after the failure. */
  readonly note = (instance: unknown): unknown => {
    this.made.push(instance as Provider);
    if (this.hasFailed) void this.undo();
    return instance;
  };

  async undo(): Promise<void> {
    this.hasFailed = true;
    const providers = this.made.splice(0);
    // None of them has started, so a hook may fail, which must not hide the cause.
    for (const hook of HOOKS) await Promise.allSettled(providers.map(async (provider) => provider?.[hook]?.()));
  }
}
