import { Gauge, register } from 'prom-client';

/** A figure for `/metrics` that is read when it is asked for. */
export function gauge(name: string, help: string, read: () => number): void {
  // A test starts one server after another in the same process, and the figure is the latest one's.
  register.removeSingleMetric(name);
  const metric: Gauge = new Gauge({ name, help, collect: () => metric.set(read()) });
}
