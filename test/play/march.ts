import { expect } from 'vitest';

const HOUR = 3_600_000;
/** Pixels to a tile when the map opens. */
const SCALE = 24;

/** Settles, taps a tile, sends a march whose page is reloaded in mid-action, follows it and recalls it. */
export async function sendMarch({ page, client, server, open }) {
  const tap = (name, within = page) => within.getByRole('button', { name }).first().tap();
  const [{ id: worldId }] = (await client.call('worlds.list')).worlds;
  const holdings = () => client.call('worlds.home', { worldId });
  await open('/play/world');
  await tap('Settle');
  const map = page.getByRole('application', { name: 'The map' });
  await map.waitFor();

  // The map opens on the home, unless that lies at the world's edge, so the tap is aimed from what the middle shows.
  const { width, height } = await map.boundingBox();
  const placeAt = async (dx, dy) => {
    await map.tap({ position: { x: width / 2 + dx * SCALE, y: height / 2 + dy * SCALE } });
    const [, x, y] = /(\d+), (\d+)/.exec(await page.locator('.world-card header small').textContent());
    await tap('Close');
    return { x: Number(x), y: Number(y) };
  };
  const { home } = await holdings();
  const middle = await placeAt(0, 0);
  expect(Math.hypot(middle.x - home.x, middle.y - home.y)).toBeLessThan(12);

  await tap('Nearby');
  await tap(/^Gold stream/, page.getByRole('dialog'));
  await tap('Gather', page.getByRole('region', { name: 'Gold stream' }));
  await tap('Send march');
  await page.reload();
  await tap(/Marching/, page.getByRole('group', { name: 'Marches' }));
  expect((await holdings()).marches).toMatchObject([{ order: { type: 'occupy' }, stateName: 'marching' }]);

  await tap('Recall');
  await expect.poll(async () => (await holdings()).marches[0]?.order.type).not.toBe('occupy');
  await server.clock.advance(HOUR);
  await page.getByText('Tap a resource or a monster').waitFor();
  expect((await client.call('guild.get')).roster.filter(({ away }) => away)).toEqual([]);
}
