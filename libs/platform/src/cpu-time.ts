/** Gives the result, and the microseconds of CPU time that it took. */
export function cpuTimed<T>(work: () => T): [T, number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, user + system];
}
