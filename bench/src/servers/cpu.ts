// CPU time of other processes, from Linux's /proc. It moves in steps of 10 ms, so measure seconds of work.
import { readdirSync, readFileSync } from 'node:fs';

const MICROS_PER_TICK = 10_000;

function statOf(pid: string) {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
    // User and system time of all its threads, and of the children that have ended.
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    return [{ pid: Number(pid), parent: Number(fields[1]), micros: ticks * MICROS_PER_TICK }];
  } catch {
    return [];
  }
}

/** The CPU time so far of each named process, with those of its children that are not named themselves. */
export function cpuMicros(pids: Record<string, number>): Record<string, number> {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statOf);
  const named = new Set(Object.values(pids));
  const total = (root: number) =>
    all
      .filter(({ pid, parent }) => pid === root || (parent === root && !named.has(pid)))
      .reduce((sum, { micros }) => sum + micros, 0);
  return Object.fromEntries(Object.entries(pids).map(([name, pid]) => [name, total(pid)]));
}
