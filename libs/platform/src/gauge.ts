import { Gauge } from 'prom-client';

/** A figure for `/metrics` that is read when it is asked for. */
export function gauge(name: string, help: string, read: () => number): void {
  const metric: Gauge = new Gauge({ name, help, collect: () => metric.set(read()) });
}
