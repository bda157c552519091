// Bots play the whole game flat out through the SDK. Afterwards, all that was acknowledged is verified.
import { randomUUID } from 'node:crypto';
import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import { Population } from '#bots';
import { standardPlugins } from '#plugins';
import { quick } from '../quick.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { atEnd, bothForms, type Deployment, serverSuite } from '../servers/deployments.js';

const BOTS = quick ? 4 : 200;
const WARM_UP_ACTS = quick ? 1 : 15;
const ACTS = quick ? 5 : 40;

async function load({ name, origin, pids }: Deployment): Promise<void> {
  const latencies = new Map<string, RecordableHistogram>();
  const population = await Population.signIn({
    url: origin,
    plugins: standardPlugins,
    count: BOTS,
    seed: 'load',
    secret: randomUUID(),
    socketShare: 0.75,
    record: true,
    retrySeconds: 180,
    onAnswer(op, ms) {
      const histogram = latencies.get(op) ?? createHistogram();
      latencies.set(op, histogram);
      histogram.record(Math.ceil(ms * 1000));
    },
  });
  atEnd(() => population.close());
  await population.play({ acts: WARM_UP_ACTS });
  latencies.clear();

  const [before, own, start] = [cpuMicros(pids), process.cpuUsage(), performance.now()];
  await population.play({ acts: ACTS });
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(own);
  const used = Object.entries(cpuMicros(pids)).map(([part, micros]) => [part, micros - (before[part] ?? 0)] as const);
  const calls = [...latencies.values()].reduce((sum, { count }) => sum + count, 0);
  await population.verify();
  population.close();

  const ms = (micros: number) => Number((micros / 1000).toFixed(1));
  const rows = [...latencies]
    .sort(([, a], [, b]) => b.count - a.count)
    .map(([op, times]) => [
      op,
      { calls: times.count, 'median ms': ms(times.percentile(50)), '99% ms': ms(times.percentile(99)) },
    ]);
  report(`${BOTS} bots, ${name}: by operation`, Object.fromEntries(rows));
  report(`${BOTS} bots, ${name}: in all, with the battles that the calls begin`, {
    'calls per second': Math.round(calls / seconds),
    ...Object.fromEntries(
      [...used, ['bots', user + system] as const].map(([part, micros]) => [
        `CPU µs per call, ${part}`,
        Math.round(micros / calls),
      ]),
    ),
  });
}

await serverSuite(async () => {
  for (const form of await bothForms()) await load(form);
});
