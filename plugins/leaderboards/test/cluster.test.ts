// Two metas, each with its own copy of a board, and killed while it is scored on and while it pays.
import { Guildhall } from 'guildhall/client';
import pLimit from 'p-limit';
import { expect, onTestFinished, test } from 'vitest';
import { starterWith } from '../../../test/support/operator.js';
import { repeated } from '../../../test/support/plugins.js';
import { startCluster } from '../../../test/support/server.js';

/** More than the metas send in one run. */
const GUILDS = 520;
const boardId = 'buyers';
const content = starterWith({
  'shops/stall.yaml':
    '{ id: stall, name: Stall, offers: [{ id: gem, name: Gem, price: { gold: 2 }, rewards: { gold: 1 } }] }',
  'leaderboards/buyers.yaml': `{ id: buyers, name: Buyers, counterId: offers-bought, calendar: { endsAt: 2999-01-01T00:00 },
    tiers: [{ upToRank: 9999, rewards: { gems: 1 } }] }`,
});

test(
  'every meta shows the same board through a takeover, and kill -9 pays nobody twice',
  { timeout: 300_000 },
  async () => {
    const cluster = await startCluster(undefined, ['--content', content]);
    onTestFinished(() => cluster.close());
    const limit = pLimit(16);
    const signIn = async (n) => {
      const game = new Guildhall({ url: cluster.gateways()[n % 2].url, retrySeconds: 120 });
      const { guildId } = await game.call('auth.device', { deviceId: crypto.randomUUID() });
      return { game, guildId, score: 0 };
    };
    const guilds = await limit.map(repeated(GUILDS, Number), signIn);
    const active = guilds.slice(0, 24);

    async function buy(guild) {
      await guild.game.call('shop.buy', { shopId: 'stall', offerId: 'gem' });
      expect((await guild.game.call('leaderboards.get', { boardId, limit: 1 })).mine.score).toBe(++guild.score);
    }
    const play = () =>
      Promise.all(
        active.map(async (guild, n) => {
          for (let turn = 0; turn < 3 + (n % 5); turn++) await buy(guild);
        }),
      );
    const killMeta = (signal) =>
      cluster.replace(
        cluster.servers.find(({ role }) => role === 'meta'),
        signal,
      );
    await limit.map(guilds, buy);
    for (const signal of ['SIGKILL', 'SIGTERM']) await Promise.all([play(), killMeta(signal)]);
    await play();
    const expected = Object.fromEntries(active.map(({ guildId, score }) => [guildId, score]));
    for (const { game } of active) {
      const seen = async () => (await game.call('leaderboards.get', { boardId, limit: active.length })).entries;
      await expect
        .poll(async () => Object.fromEntries((await seen()).map(({ id, score }) => [id, score])))
        .toEqual(expected);
    }

    const count = (table) =>
      cluster.query(
        async (database) => (await database.$queryRawUnsafe(`SELECT count(*)::int FROM ${table}`))[0].count,
      );
    await cluster.query((database) => database.$executeRaw`UPDATE leaderboard_periods SET ends_at = 1`);
    await expect.poll(() => count('leaderboard_prizes'), { interval: 10 }).toBeGreaterThan(0);
    await cluster.restart('SIGKILL');
    await expect
      .poll(async () => (await count('leaderboard_prizes')) + (await count(`outbox WHERE receiver_kind = 'guild'`)), {
        timeout: 90_000,
      })
      .toBe(0);
    expect([await count('mail'), await count('(SELECT DISTINCT guild_id FROM mail) paid')]).toEqual([GUILDS, GUILDS]);
  },
);
