import { Gauge, register } from 'prom-client';

/** Registers a Prometheus gauge whose value is read at each scrape. */
export function gauge(name: string, help: string, read: () => number): void {
  // A test starts one server after another in the same process, and the figure is the latest one's.
  register.removeSingleMetric(name);
  const metric: Gauge = new Gauge({ name, help, collect: () => metric.set(read()) });
}
