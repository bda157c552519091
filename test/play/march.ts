import { expect } from 'vitest';

const HOUR = 3_600_000;

/** Settles, taps a node, sends a march whose page is reloaded in mid-action, follows it and recalls it. */
export async function sendMarch({ page, client, server, open }) {
  const tap = (name, within = page) => within.getByRole('button', { name }).first().tap();
  const [{ id: worldId }] = (await client.call('worlds.list')).worlds;
  const holdings = () => client.call('worlds.home', { worldId });
  await open('/play/world');
  await tap('Settle');

  // The list brings a node to the middle of the map, where a tap on the canvas must then find it.
  const card = page.getByRole('region', { name: 'Gold stream' });
  await tap('Nearby');
  await tap(/^Gold stream/, page.getByRole('dialog'));
  await tap('Close', card);
  await page.getByRole('application', { name: 'The map' }).tap();
  await tap('Gather', card);
  await tap('Send march');
  await page.reload();
  await tap(/Marching|Taking over|Gathering/, page.getByRole('group', { name: 'Marches' }));
  expect((await holdings()).marches).toMatchObject([{ order: { type: 'occupy' } }]);

  await tap('Recall');
  await expect.poll(async () => (await holdings()).marches[0]?.order.type).not.toBe('occupy');
  await server.clock.advance(HOUR);
  await page.getByText('Tap a resource or a monster').waitFor();
  expect((await client.call('guild.get')).roster.filter(({ away }) => away)).toEqual([]);
}
