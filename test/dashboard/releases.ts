import { expect } from 'vitest';
import { test } from '../support/dashboard.js';
import { edit, harderYard, starterWith } from '../support/operator.js';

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

test("a release's page shows a removed offer, its schedule, and the moment it goes live", async ({
  admin,
  deployment,
  ui: { page, sees, act },
}) => {
  const stall = (...ids) =>
    starterWith({
      'shops/stall.json': JSON.stringify({
        id: 'stall',
        name: 'Stall',
        offers: ids.map((id) => ({ id, name: id, price: { gold: 100 }, rewards: { gems: 1 } })),
      }),
    });
  const { live: first } = await admin.read('/activations');
  const [{ hash: full }, { hash: shorter }] = [
    await admin.upload(stall('a', 'b', 'c')),
    await admin.upload(stall('b', 'c')),
  ];
  const schedule = async () => (await admin.post(`/releases/${full}/activate`, { at: '2999-01-01T00:00:00Z' })).body.id;
  await schedule();
  await page.goto(`/admin/releases/${full}`);
  await sees(/^name: "Stall"$/);
  await sees(/^It is scheduled to go live at/);
  await act('Unschedule', (dialog) => sees(`Unschedule the release ${full.slice(0, 8)}`, dialog));
  await sees(`${full.slice(0, 8)} is no longer scheduled.`);

  const id = await schedule();
  await deployment.query((database) => database.activation.update({ where: { id }, data: { at: new Date() } }));
  await sees('This is the live release.');
  await page.goto(`/admin/releases/${shorter}`);
  await sees(/^offers\.a: .* removed$/);
  expect(await page.getByText(/^offers\./).count()).toBe(1);
  await admin.post(`/releases/${first}/activate`);
});

test('a re-fight shows the error of a broken release, and a run that another operator stops ends', async ({
  admin,
  player,
  ui: { page, sees },
}) => {
  await player.fight('training-yard');
  const broken = starterWith();
  edit(broken, 'stages/stages.yaml', (text) => text.replace('* self_damage_dealt', '/ (self_damage_dealt - 1)'));
  const { hash } = await admin.upload(broken);
  await admin.post(`/releases/${hash}/refight`, { battles: 1 });
  await page.goto(`/admin/releases/${hash}`);
  await sees('Battles end in an error under this release');
  await sees('No battle could be compared.');

  const { id } = (await admin.post('/lab/balance', { rounds: 200 })).body;
  await page.goto(`/admin/lab/${id}`);
  await sees('Fighting');
  await admin.delete(`/lab/${id}`);
  await sees(/^This run was stopped/);
});
