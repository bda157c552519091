import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { signIn } from '../support/client.js';
import { test } from '../support/dashboard.js';

const withReason = (dialog) => dialog.getByLabel('Reason').fill('Ticket 7');

test("support delivers a held purchase, forgives a debt and completes a quest, and the player's timeline shows it", async ({
  deployment,
  admin,
  player,
  ui: { page, button, sees, act, loseAnswer },
}) => {
  const { guildId } = player;
  const id = randomUUID();
  const receipt = { id, store: 'apple', orderId: id, storeProductId: 'old.chest', quantity: 1, sandbox: false };
  const unpaid = { productId: null, paidAt: null, rewards: {}, refundedShare: 0, isCollected: false, token: null };
  const record = JSON.stringify({
    ...receipt,
    ...unpaid,
    currency: 'EUR',
    priceMicros: 5_500_000,
    purchasedAt: Date.now(),
  });
  await deployment.query(
    (database) => database.$executeRaw`
      INSERT INTO purchases (id, guild_id, status, record) VALUES (${id}, ${guildId}::uuid, 'held', ${record}::jsonb)`,
  );
  await player.post('/v1/gacha/banners/tavern/draws', { free: true });
  await admin.post('/grants/revocations', {
    guildId,
    goods: { gold: 9000 },
    shortfall: 'debt',
    reason: 'Fraud',
  });
  const owed = (await player.guild()).debts.gold;
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const row = (hasText) => page.getByRole('row').filter({ hasText });

  await page.goto(`/admin/players/${guildId}?tab=Purchases`);
  await sees('€5.50');
  await act('Deliver', async (dialog) => {
    await dialog.getByLabel('Product').fill('Chest of gems');
    await withReason(dialog);
  });
  await sees('1,200 Gems', row('Chest of gems'));

  await tab('Debts');
  await loseAnswer('**/forgiveness');
  await act('Forgive some', async (dialog) => {
    await dialog.getByLabel('Amount').fill('300');
    await withReason(dialog);
    await button('Forgive some', dialog).click();
    await dialog.getByText('got no answer').waitFor();
  });
  await sees('-300 Debt of Gold');
  expect((await player.guild()).debts.gold).toBe(owed - 300);

  await tab('Quests');
  await button('Complete', row('First Victory')).click();
  await withReason(page.getByRole('dialog'));
  await page.keyboard.press('Enter');
  await sees('claimable', row('First Victory'));

  await tab('Pity');
  await sees(
    'free',
    page.getByRole('region', { name: 'Draws' }).getByRole('row').filter({ hasText: 'The Crossroads Tavern' }),
  );

  await tab('Timeline');
  for (const text of ['Bought Chest of gems', 'Revoked by admin', '+1,200 Gems', 'Founded the guild'])
    await row(text).waitFor();
  await page.getByLabel('Kind').selectOption('Purchases');
  await row('Founded the guild').waitFor({ state: 'detached' });
  expect(await page.getByRole('row').count()).toBe(2);
});

test("a report is worked through, a second operator is told who closed it, and the ended alliance's chat can be read", async ({
  deployment,
  admin,
  player,
  openAs,
  ui: { page, button, open, sees, act },
}) => {
  const reporter = await signIn(deployment);
  await admin.post('/grants', { guildId: player.guildId, goods: { gold: 5000 }, reason: 'A test' });
  const { id } = (await player.post('/v1/alliances', { name: 'Fading Embers', open: true })).body;
  const channelId = `alliance:${id}`;
  await reporter.post(`/v1/alliances/${id}/join`, {});
  await reporter.post(`/v1/channels/${channelId}/messages`, { text: 'Good morning' });
  const { number } = (await player.post(`/v1/channels/${channelId}/messages`, { text: 'Buy <b>cheap</b> gold' })).body;
  await reporter.post('/v1/reports/messages', { channelId, number, category: 'spam', comment: 'Again' });
  for (const member of [reporter, player]) await member.post(`/v1/alliances/${id}/leave`, {});

  await page.goto('/admin/reports');
  await page.getByRole('row').filter({ hasText: 'Buy <b>cheap</b> gold' }).getByRole('link').first().click();
  await sees('Good morning');
  await sees('Again');
  const other = await openAs(admin);
  await other.page.goto(page.url());
  await other.button('Dismiss').click();
  await act('Delete the message', withReason);
  await act('Mute', withReason);
  await button('Unmute').waitFor();
  await act('Resolve', withReason);
  await page.waitForURL('**/admin/reports');
  await withReason(other.page.getByRole('dialog'));
  await other.page.keyboard.press('Enter');
  await other.page.getByRole('dialog').getByText('was resolved by admin').waitFor();

  await open('Alliances');
  await page.getByLabel('Ended').check();
  await open('Fading Embers');
  await page.getByText('This alliance has ended').waitFor();
  await sees('Good morning');
  expect(await page.getByText('cheap').count()).toBe(0);
});
