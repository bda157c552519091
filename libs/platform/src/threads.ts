/** Piscina's options for work that can take seconds: one thread, which lives only while it is needed. */
export const OCCASIONAL_THREAD = { minThreads: 0, maxThreads: 1, idleTimeout: 30_000 };

/**
 * Piscina's options for a module that exports its work as `run`. Piscina loads it with `require`, and if it had a default
 * export, Node 20 would abort the whole process when the thread is stopped during that.
 */
export const threadModule = (module: URL) => ({ filename: module.href, name: 'run' });
