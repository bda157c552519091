import { expect } from 'vitest';
import { test } from '../support/dashboard.js';
import { edit, harderYard } from '../support/operator.js';

test('a designer uploads a pack, mends it, re-fights under it, publishes it and rolls it back', async ({
  player,
  ui: { page, button, open, figure, sees, act },
}) => {
  const liveHash = async () => (await player.get('/v1/content')).body.hash;
  await player.fight('training-yard');
  await player.fight('tactics-drill');
  const [first, directory] = [await liveHash(), harderYard()];
  await page.goto('/admin/releases');
  edit(directory, 'relics/titan.yaml', (text) => text.replace('name:', 'nmae:'));
  await act('Upload a pack', async (dialog) => {
    await dialog.locator('[type=file]').setInputFiles(directory);
    await button('Upload a pack', dialog).click();
    await sees('relics/titan.yaml:2:1', dialog);
    const mended = harderYard();
    edit(mended, 'relics/titan.yaml', (text) => text.replace('move_speed: 3', 'move_speed: 3, lifesteal: 0.5'));
    await dialog.locator('[type=file]').setInputFiles(mended);
  });
  const warnings = page.getByRole('alert').filter({ hasText: 'Stored, with warnings' });
  await warnings.getByText('"lifesteal" counts in percent').waitFor();
  await warnings.getByRole('button').click();
  await sees('encounters/training-yard');
  await act('Re-fight', (dialog) => dialog.getByLabel('Latest battles').fill('2'));
  await sees('1 (50%)', figure('Outcomes that flip'));
  expect(await liveHash()).toBe(first);

  await act('Activate');
  expect(page.url()).toContain(await liveHash());
  await open('Releases');
  await act('Roll back');
  expect(await liveHash()).toBe(first);
});
