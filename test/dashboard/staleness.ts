// No page shows the past as the present.
import { expect } from 'vitest';
import { test } from '../support/dashboard.js';
import { signInOperator } from '../support/operator.js';

test('Back returns to the same page of a list, and never to a deleted guild', async ({ admin, player, ui }) => {
  const { page, button, open, sees, act, figure } = ui;
  const { guildId } = player;
  const { name } = await player.guild();
  await Promise.all(
    Array.from({ length: 26 }, (_, n) => admin.post('/grants', { guildId, goods: { gems: 1 }, reason: `gift ${n}` })),
  );
  await page.goto(`/admin/audit?operator=Admin&target=${guildId.slice(0, 8)}`);
  await button('Next').click();
  await page.getByRole('row').nth(2).waitFor({ state: 'detached' });
  await sees('Goods: 1 Gems');
  await open(name);
  await figure('Gold').waitFor();
  await page.goBack();
  await sees('Page 2');

  await open(name);
  await page.getByRole('tab', { name: 'Ledger' }).click();
  await page.getByText('Granted by admin: gift').first().waitFor();
  await page.getByLabel('Asset').selectOption('Gold');
  await sees('+200');
  await act('Delete', async (dialog) => {
    await dialog.getByLabel('to confirm').fill(guildId.slice(0, 8));
    await dialog.getByLabel('Reason').fill('asked');
  });
  // The answer is held back, since that is when a cached page would show.
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  await page.route(`**/v1/admin/players/${guildId}`, answer, { times: 1 });
  await page.goBack();
  const route = await asked;
  expect(await figure('Gold').count()).toBe(0);
  await route.continue();
  await page.getByText('has been deleted').waitFor();
  expect(await figure('Gold').count()).toBe(0);
});

test('a cut network is shown, keeps a sign-out from passing as done, and is recovered from', async ({
  deployment,
  admin,
  player,
  openAs,
}) => {
  const operator = await signInOperator(deployment);
  const { page, button, sees, says, figure } = await openAs(operator);
  await page.goto(`/admin/players/${player.guildId}`);
  await sees('200', figure('Gold'));
  await page.context().setOffline(true);
  const warning = page.getByText('The server cannot be reached');
  await warning.waitFor();
  await button('Sign out').click();
  await says('You may still be signed in');
  await button('Dismiss').click();
  await admin.post('/grants', { guildId: player.guildId, goods: { gold: 1 }, reason: 'meanwhile' });

  await page.context().setOffline(false);
  await warning.waitFor({ state: 'detached' });
  await sees('201', figure('Gold'));
  await button('Sign out').click();
  await button('Sign in').waitFor();
  expect((await operator.get('/auth/me')).status).toBe(401);
});
