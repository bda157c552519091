import { expect } from 'vitest';
import { test } from '../support/dashboard.js';
import { uniqueName } from '../support/names.js';
import { MAP } from '../support/world.js';

test('a guild is found on the map, each thing on its tile can be selected, and a march is recalled', async ({
  admin,
  player,
  ui: { page, button, open, figure, sees, act },
}) => {
  const { id } = (await admin.post('/worlds', { name: uniqueName(), file: MAP })).body;
  const name = `Élodie ${uniqueName()}`.slice(0, 20);
  await player.put('/v1/guild/name', { name });
  const home = (await player.post(`/v1/worlds/${id}/home`, { x: 5, y: 5 })).body;
  const marches = [];
  for (const slot of (await player.guild()).lineup.slice(0, 2))
    marches.push((await player.post(`/v1/worlds/${id}/marches`, { order: 'stay', lineup: [slot] })).body);

  await page.goto(`/admin/world?world=${id}`);
  await page.getByRole('searchbox').fill('elodie');
  await button(name, figure('Guilds found')).click();
  await sees(`Home ${home.id}`);
  await expect.poll(() => figure('On this tile').getByRole('button').count()).toBe(3);
  await figure('All cities').getByRole('button').click();
  await page.getByRole('progressbar', { name: 'Durability' }).waitFor();
  await page.getByRole('application').click({ position: { x: 5, y: 5 } });
  await page.getByRole('progressbar', { name: 'Durability' }).waitFor({ state: 'detached' });
  await page.getByRole('application').click();
  await page.getByRole('progressbar', { name: 'Garrison' }).waitFor();

  await page.goto(`/admin/players/${player.guildId}?tab=Worlds`);
  await open(`March ${marches[1].id}`);
  await page
    .getByRole('region', { name: `March ${marches[1].id}` })
    .getByRole('link', { name })
    .waitFor();
  await act('Recall', (dialog) => dialog.getByLabel('Reason').fill('stuck'));
  await sees('It is no longer on the map.');
  expect((await player.get(`/v1/worlds/${id}/home`)).body.marches).toMatchObject([{ id: marches[0].id }]);
});

test('a world is added from a file, renamed, closed and removed', async ({
  admin,
  ui: { page, button, sees, act },
}) => {
  const [first, second] = [uniqueName(), uniqueName()];
  const size = 'tilewidth="16" tileheight="16"';
  const files = {
    'vale.tmx': `<map orientation="orthogonal" width="30" height="20" ${size}><tileset firstgid="1" source="../art/land.tsx"/><objectgroup><object gid="1" x="0" y="16"/></objectgroup></map>`,
    'land.tsx': `<tileset ${size}><tile id="0"><properties><property name="collides" value="true"/></properties></tile></tileset>`,
  };
  await page.goto('/admin/worlds');
  await act('Add world', async (dialog) => {
    await dialog.getByLabel('Name').fill(first);
    await dialog.getByText('From a file').click();
    for (const [index, [name, text]] of Object.entries(files).entries())
      await dialog
        .locator('input[type=file]')
        .nth(index)
        .setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });
  });
  await sees(`${first} is added, 30 × 20.`);

  const dialog = page.getByRole('dialog');
  async function change(name, action, fields) {
    await button(action, page.getByRole('row', { name })).click();
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
    await button(action, dialog).click();
    await dialog.waitFor({ state: 'detached' });
  }
  await change(first, 'Rename', { Name: second });
  await change(second, 'Close', { Reason: 'merged' });
  await change(second, 'Remove', { "world's name": second, Reason: 'merged' });
  await page.getByRole('row', { name: second }).waitFor({ state: 'detached' });
  expect((await admin.read('/worlds')).worlds.map(({ name }) => name)).not.toContain(second);
});
