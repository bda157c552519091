import { median } from '../percentile.js';
import { quick } from '../quick.js';
import { spread } from './clients.js';
import { cpuMicros } from './cpu.js';
import type { Deployment } from './deployments.js';

const ROUNDS = quick ? 1 : 5;

export interface Workload {
  name: string;
  deployment: Deployment;
  /** How often one round calls `work`. */
  count: number;
  /** Does one request, and throws if its result is wrong. */
  work: (n: number) => Promise<unknown>;
}

export async function round({ deployment, count, work }: Workload) {
  const [before, start] = [cpuMicros(deployment.pids), performance.now()];
  await spread(count, work);
  const perSecond = count / ((performance.now() - start) / 1000);
  const parts = Object.entries(cpuMicros(deployment.pids)).map(([name, after]) => ({
    name,
    micros: (after - (before[name] ?? 0)) / count,
  }));
  return { perSecond, parts, micros: parts.reduce((sum, { micros }) => sum + micros, 0) };
}

/** A quick run has checked every result by now, but its figures would only mislead. */
export function report(title: string, rows: object): void {
  console.log(quick ? `Ran: ${title}` : `\n${title}`);
  if (!quick) console.table(rows);
}

/** Prints the median CPU time of each workload against the first's. Their rounds take turns, to share the noise. */
export async function compare(title: string, workloads: Workload[]): Promise<void> {
  const rounds = workloads.map((): Awaited<ReturnType<typeof round>>[] => []);
  if (!quick) for (const warmUp of workloads) await round(warmUp);
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [index, workload] of workloads.entries()) rounds[index]?.push(await round(workload));
  }
  const medians = rounds.map((all) => median(all, ({ micros }) => micros));
  const rows = medians.map(({ micros, perSecond, parts }, index) => [
    workloads[index]?.name,
    {
      'CPU µs': Math.round(micros),
      '× floor': Number((micros / (medians[0]?.micros ?? NaN)).toFixed(2)),
      'per second': Math.round(perSecond),
      'µs by process': parts.map((part) => `${part.name} ${Math.round(part.micros)}`).join(', '),
    },
  ]);
  report(title, Object.fromEntries(rows));
}
