/** Piscina's options for work that can take seconds: one thread, which lives only while it is needed. */
export const OCCASIONAL_THREAD = { minThreads: 0, maxThreads: 1, idleTimeout: 30_000 };
