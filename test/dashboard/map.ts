import { expect, vi } from 'vitest';
import { Mirror } from '#worldmap/view';
import { test } from '../support/dashboard.js';

test('the map follows a march as it sets out and is recalled', async ({
  admin,
  player,
  ui: { page, button, sees, act },
}) => {
  const {
    worlds: [{ id }],
  } = (await player.get('/v1/worlds')).body;
  // A home at any place might lie under the map's buttons, or so near a node that the click takes that.
  const { x, y } = (await player.post(`/v1/worlds/${id}/home`, { x: 200, y: 300 })).body;
  await page.goto('/admin/world');
  await page.getByRole('region', { name: 'Cities' }).getByRole('button').first().waitFor();
  const mirror = new Mirror();
  const follow = async (query = '') => {
    const { cursor, frame } = await admin.read(`/worlds/${id}/frames${query}`);
    return { next: `?cursor=${cursor}`, records: mirror.apply(Buffer.from(frame, 'base64')) };
  };
  const first = await follow();
  const { lineup } = await player.guild();
  const march = (await player.post(`/v1/worlds/${id}/marches`, { order: 'stay', lineup })).body;
  expect(new Set((await follow(first.next)).records.map(({ object }) => object.id))).toEqual(new Set([march.id]));
  expect((await follow(first.next)).records.length).toBeGreaterThan(first.records.length);

  const box = await page.getByRole('application').boundingBox();
  const scale = Math.min(box.width - 2, box.height - 2) / 500;
  const click = () =>
    page.mouse.click(box.x + box.width / 2 + (x - 249.5) * scale, box.y + box.height / 2 + (y - 249.5) * scale);
  await vi.waitUntil(() => click().then(() => button('Recall').isVisible()), { timeout: 20_000, interval: 300 });
  await sees((await player.guild()).name);
  await act('Recall', (dialog) => dialog.getByLabel('Reason').fill('stuck'));
  await button('Recall').waitFor({ state: 'detached' });
});
