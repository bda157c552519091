// Two metas roll up a long backlog and live play, and are killed while they do.
import { Guildhall } from 'guildhall/client';
import { expect, onTestFinished, test } from 'vitest';
import { signInOperator, starterWith } from '../../../test/support/operator.js';
import { DAY, repeated } from '../../../test/support/plugins.js';
import { startCluster } from '../../../test/support/server.js';
import { FILES, STEPS } from './play.js';

const [PLAYERS, COPIES, ENTRIES, KILLS] = [6, 10_000, 160_000, 2];

test('through kill -9 and with two metas, each fact and ledger row counts once', { timeout: 600_000 }, async () => {
  const cluster = await startCluster(undefined, ['--content', starterWith(FILES)], ['gateway', 'meta', 'meta']);
  onTestFinished(() => cluster.close());
  const games = await Promise.all(
    repeated(PLAYERS, async () => {
      const game = new Guildhall({ url: cluster.gateways()[0].url, retrySeconds: 500 });
      await game.call('auth.device', { deviceId: crypto.randomUUID() });
      return game;
    }),
  );
  const [now, count] = [
    Date.now(),
    (table) => cluster.query((database) => database.$queryRawUnsafe(`SELECT count(*)::int FROM ${table}`)),
  ];
  // Each copy was founded ten days ago, and its visit of three days later is stored twice.
  const visit = JSON.stringify({ type: 'visit', at: now - 7 * DAY, foundedAt: now - 10 * DAY, arms: {} });
  await cluster.query(async (database) => {
    await database.$executeRaw`
      INSERT INTO guilds (id, name, slug, document) SELECT gen_random_uuid(), 'Copy', 'copy', '{}' FROM generate_series(1, ${COPIES}::int)`;
    for (let part = 0; part < 8; part++)
      await database.$executeRaw`
      INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, transfer, at)
      SELECT gen_random_uuid(), 1, 'tokens', 1, 1, 'backlog', false, now() FROM generate_series(1, ${ENTRIES / 8}::int)`;
    await database.$executeRaw`
      INSERT INTO analytics_facts (guild_id, fact)
      SELECT id, ${visit}::jsonb FROM guilds, generate_series(1, 2) WHERE slug = 'copy' ORDER BY random()`;
  });

  let [isPlaying, rounds] = [true, 0];
  const playing = games.map(async (game) => {
    for (; isPlaying; rounds++) for (const offerId of STEPS) await game.call('shop.buy', { shopId: 'stall', offerId });
  });
  const waiting = async () => (await count('analytics_facts'))[0].count;
  for (let kill = 0; kill < KILLS; kill++) {
    const before = await waiting();
    await expect.poll(waiting, { interval: 50, timeout: 120_000 }).toBeLessThan(before - 100);
    await cluster.restart('SIGKILL');
  }
  isPlaying = false;
  await Promise.all(playing);

  const operator = await signInOperator(cluster);
  const [end, report] = [new Date().toISOString(), (path) => operator.read(`/analytics/${path}`)];
  await expect
    .poll(async () => (await report('players')).rolledUpTo > end, { timeout: 120_000, interval: 500 })
    .toBe(true);
  expect((await report('economy?asset=tokens')).reasons).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ reason: 'backlog', sources: ENTRIES }),
      expect.objectContaining({ reason: 'shop.purchase', sources: 7 * rounds, sinks: 5 * rounds }),
    ]),
  );
  const { days } = await report('players');
  expect(days.find(({ date }) => date === new Date(now - 7 * DAY).toISOString().slice(0, 10)).active).toBe(COPIES);
  const { founded, steps } = (await report('funnels')).funnels.find(({ id }) => id === 'stall');
  expect([founded, ...steps.map(({ guilds }) => guilds)]).toEqual(repeated(4, () => PLAYERS));
});
