import { Piscina } from 'piscina';

/** For work that can take seconds. It runs the default export of a module, on a thread that lives only while needed. */
export const occasionalThread = <Task, Result>(module: URL) =>
  new Piscina<Task, Result>({ filename: module.href, minThreads: 0, maxThreads: 1, idleTimeout: 30_000 });
