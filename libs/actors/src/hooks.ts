import { log } from '#platform';

const report = (error: unknown) => log.error({ err: error }, 'an after-commit hook failed');

/** Runs after-commit hooks. The commit cannot be undone, so a hook that fails is logged and the others still run. */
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
