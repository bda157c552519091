import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { Population } from '#bots';
import { standardPlugins } from '#plugins';

/** Bots that play the whole game without pause, half of them over sockets, and note what was acknowledged. */
export async function startLoad(deployment, count = 12) {
  let turn = 0;
  let acknowledged = 0;
  const population = await Population.signIn({
    url: () => deployment.gateways()[turn++ % deployment.gateways().length].url,
    plugins: standardPlugins,
    count,
    seed: 'faults',
    secret: randomUUID(),
    socketShare: 0.5,
    record: true,
    retrySeconds: 100,
    onAnswer: () => acknowledged++,
  });
  const stop = new AbortController();
  const playing = population.play({ signal: stop.signal, restMs: () => 10 });
  // A fault is reported by the next `progress` or `verify`.
  playing.catch(() => {});

  return {
    /** Resolves when the deployment is serving them again. */
    progress() {
      const goal = acknowledged + count * 15;
      return Promise.race([vi.waitUntil(() => acknowledged >= goal, 40_000), playing]);
    },

    /** Stops, and checks that each acknowledged save, battle, payment and message is there, once. */
    async verify() {
      stop.abort();
      await playing.then(() => population.verify()).finally(() => population.close());
    },
  };
}
