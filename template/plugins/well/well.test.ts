import { startServer } from 'guildhall/testing';
import { afterAll, expect, test } from 'vitest';
import config from '../../guildhall.config.js';

const server = await startServer(config);
afterAll(() => server.close());

test('coins come back as gems a minute later', async () => {
  const player = await server.player({ goods: { gold: 100 } });
  const { gold = 0, gems = 0 } = (await player.guild.get()).wallet;

  expect(await player.well.toss({ wellId: 'village', coins: 30 })).toEqual({ tossed: 30, wins: 0 });
  await server.clock.advance(60_000);

  expect((await player.guild.get()).wallet).toMatchObject({ gold: gold - 30, gems: gems + 3 });
  expect((await server.audit()).problems).toEqual([]);
});

test('a toss that is too small is refused', async () => {
  const player = await server.player();
  await expect(player.well.toss({ wellId: 'village', coins: 1 })).rejects.toMatchObject({ code: 'too_little' });
  expect(await player.well.look()).toEqual({ tossed: 0, wins: 0 });
});
