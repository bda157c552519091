import { register } from 'prom-client';
import type { Database } from '#store';
import { now } from './clock.js';
import type { Readiness } from './readiness.js';
import { repeat, type Repeating } from './repeat.js';

export const SAMPLE_SECONDS = 5;
/** The bounds, in seconds, by which requests are timed. */
export const REQUEST_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 2.5, 10];
const CHECK_MS = 1000;

/** Operators' own requests, and those that wait on purpose, would hide how quickly players are answered. */
const UNTIMED = /^(admin\.|battles\.get$)/;

interface Reading {
  readonly value: number;
  readonly labels: Partial<Record<string, string | number>>;
}

const GAUGES = ['sockets', 'active_guilds', 'battles_waiting', 'battle_wait_seconds'];

/** For each counted metric, the key under which a reading is summed. */
const COUNTERS: Record<string, (labels: Reading['labels']) => string | false> = {
  battles_total: ({ status }) => `battles ${status}`,
  currency_total: ({ currency, direction, reason }) => `${direction} ${currency} ${reason}`,
  errors_total: ({ op, code }) => !`${op}`.startsWith('admin.') && `errors ${code} ${op}`,
  request_seconds: ({ op, le }) => le !== undefined && !UNTIMED.test(`${op}`) && `requests ${le}`,
};

const read = async (name: string): Promise<Reading[]> =>
  (await register.getSingleMetric(`guildhall_${name}`)?.get())?.values ?? [];

/** Stores what this process's metrics say, so that the dashboard can chart a whole cluster with no Prometheus. */
export class Sampler {
  private readonly sampling: Repeating;
  private totals = new Map<string, number>();
  private slot = 0;

  constructor(
    private readonly database: Database,
    private readonly roles: readonly string[],
    private readonly readiness: Readiness,
  ) {
    this.sampling = repeat('Storing metrics', CHECK_MS, () => this.sample());
  }

  onModuleDestroy(): Promise<void> {
    return this.sampling.stop();
  }

  private async sample(): Promise<void> {
    const slot = Math.floor(now() / 1000 / SAMPLE_SECONDS);
    if (slot === this.slot) return;
    const totals = new Map<string, number>();
    for (const [name, keyOf] of Object.entries(COUNTERS)) {
      for (const { value, labels } of await read(name)) {
        const key = keyOf(labels);
        if (key) totals.set(key, (totals.get(key) ?? 0) + value);
      }
    }
    const readings = [...totals].map(([key, total]): [string, number] => [key, total - (this.totals.get(key) ?? 0)]);
    for (const name of GAUGES) readings.push([name, (await read(name))[0]?.value ?? 0]);
    const { missing, degraded } = await this.readiness.report();
    for (const condition of [...missing, ...degraded]) readings.push([`failing ${condition}`, 1]);
    for (const role of this.roles) readings.push([`processes ${role}`, 1]);
    const values = Object.fromEntries(readings.filter(([, value]) => value > 0));
    await this.database.sample.createMany({ data: { at: new Date(slot * SAMPLE_SECONDS * 1000), values } });
    [this.totals, this.slot] = [totals, slot];
  }
}
