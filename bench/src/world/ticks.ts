import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../percentile.js';
import type { Server } from '../servers/process.js';

const TICK_MS = 100;

/** Each bucket's upper bound in milliseconds, with the count of ticks up to it. */
async function histogram(server: Server): Promise<[number, number][]> {
  const text = await server.metrics();
  const rows = text.matchAll(/^guildhall_world_tick_seconds_bucket{le="(.*?)"} (\d+)/gm);
  return Array.from(rows, ([, bound, count]) => [Number(bound) * 1000 || Infinity, Number(count)]);
}

const mainThreadMs = ({ pid }: Server) => parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8')) / 1e6;

export const peakMegabytes = ({ pid }: Server) =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);

/**
 * Two views of a tick. The server's own is wall time, from its start through its commit to its last socket write.
 * The other is all the CPU time of the main thread in each 100 ms, requests included, which a busy machine distorts less.
 */
export async function measureTicks(server: Server, seconds: number) {
  const before = await histogram(server);
  const slices: number[] = [];
  for (let last = mainThreadMs(server), at = performance.now(); slices.length < (seconds * 1000) / TICK_MS;) {
    await sleep(TICK_MS);
    const [cpu, now] = [mainThreadMs(server), performance.now()];
    slices.push(((cpu - last) * TICK_MS) / (now - at));
    [last, at] = [cpu, now];
  }
  const counts = (await histogram(server)).map(([bound, count], index) => [bound, count - before[index]![1]] as const);
  const wall = (share: number) => counts.find(([, count]) => count >= counts.at(-1)![1] * share)?.[0];
  const cpu = (share: number) => Number(percentile(slices, share).toFixed(1));
  return { 'tick p50 ≤ ms': wall(0.5), 'tick p99 ≤ ms': wall(0.99), 'CPU p50 ms': cpu(0.5), 'CPU p99 ms': cpu(0.99) };
}
