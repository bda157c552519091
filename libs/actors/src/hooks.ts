import { log } from '#platform';

const report = (error: unknown) => log.error({ err: error }, 'an after-commit hook failed');

/** The commit stands whatever its hooks do, so one that fails is logged, and stops no other. */
export function runHooks(hooks: Iterable<() => unknown>): void {
  for (const hook of hooks) {
    try {
      const result = hook();
      if (result instanceof Promise) result.catch(report);
    } catch (error) {
      report(error);
    }
  }
}
