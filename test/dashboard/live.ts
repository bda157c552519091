import { expect } from 'vitest';
import { test } from '../support/dashboard.js';

test("analytics show a player's play, and say that today is not over", async ({
  ui: { page, open, figure, sees },
  admin,
  player,
}) => {
  await player.fight();
  await player.post('/v1/quests/first-victory/claim', {});
  const claimed = async () => (await admin.read('/analytics/funnels')).funnels[0].steps[1].guilds;
  await expect.poll(claimed, { interval: 250 }).toBeGreaterThan(0);

  await page.goto('/admin/activity');
  await sees('not over', page.getByRole('region', { name: 'By day' }));
  const { days } = await admin.read('/analytics/players');
  expect(Number(await figure('New in 30 days').locator('span').last().textContent())).toSatisfy(
    (shown) => shown > 0 && shown <= days.reduce((sum, day) => sum + day.new, 0),
  );
  await open('Retention');
  await sees('–', figure('Day 7'));
  await open('Funnels');
  expect(await page.getByRole('listitem').filter({ hasText: 'Claimed First Victory' }).textContent()).toContain(
    `% · ${await claimed()}`,
  );
  await open('Economy');
  await page.getByLabel('Asset').selectOption('gold');
  await sees('Battle reward', page.getByRole('region', { name: 'Sources' }));
  await open('Revenue');
  await sees('No real purchase was made in a store in this time.');
  await open('Experiments');
  await sees('The control', figure('Conversion'));
  await sees('No guild has been in it long enough.', figure('Retention on day 7'));
});

test('mail to a segment shows its size first, and is sent once though its answer is lost', async ({
  ui: { page, button, sees, loseAnswer },
  admin,
  player,
}) => {
  await page.goto('/admin/segments');
  await button('Mail', page.getByRole('row').filter({ hasText: 'newcomers' })).click();
  const dialog = page.getByRole('dialog');
  const size = (await admin.read('/audiences/sizes')).segments.find(({ id }) => id === 'newcomers').guilds.value;
  await dialog.getByText(`Guilds in it: ${size}. Counted at`).waitFor();
  await dialog.getByLabel('Subject').fill('Welcome, newcomers');
  await dialog.getByLabel('Reason').fill('A greeting');
  await loseAnswer('**/segments/newcomers/mail');
  await button('Mail', dialog).click();
  await dialog.getByText('may have been applied').first().waitFor();
  await button('Mail', dialog).click();
  await sees('Delivered');
  expect((await admin.read('/mailings')).items).toMatchObject([{ subject: 'Welcome, newcomers', recipients: size }]);
  expect((await player.get('/v1/mail')).body.mail.map(({ subject }) => subject)).toEqual(['Welcome, newcomers']);
});

test("the calendar shows events and scheduled releases in the operator's time zone", async ({
  ui: { page, button, figure },
  admin,
}) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Tokyo' });
  await page.clock.setFixedTime('2090-03-21T00:00Z');
  const { live } = await admin.read('/activations');
  const { body: scheduled } = await admin.post(`/releases/${live}/activate`, { at: '2090-03-30T15:30:00Z' });
  try {
    await page.goto('/admin/calendar');
    // The clocks in Berlin go forward during this weekend.
    await figure('Lantern Fair')
      .getByRole('img', { name: /from Sat,? 25 Mar\D+02:00 until Mon,? 27 Mar\D+11:00/ })
      .waitFor();
    await figure(`Release ${live.slice(0, 8)}`)
      .getByRole('img', { name: /Fri,? 31 Mar\D+00:30/ })
      .waitFor();
    await button('Later').click();
    await figure('Lantern Fair')
      .getByRole('img', { name: /from Sat,? 22 Apr\D+01:00/ })
      .waitFor();
  } finally {
    await admin.delete(`/activations/${scheduled.id}`);
  }
});
