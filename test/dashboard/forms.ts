// The shared form, with careless typing, a lost answer and a second operator.
import { expect } from 'vitest';
import { test } from '../support/dashboard.js';

test('a mail survives stray clicks and refusals, and is sent as it was typed', async ({ admin, player, openAs }) => {
  const { page, button, dialog, says, sees } = await openAs(admin, { timezoneId: 'Asia/Kolkata' });
  const { name } = await player.guild();
  await page.goto(`/admin/players/${player.guildId}`);
  await button('Mail').click();
  const field = (label) => dialog().getByLabel(label);
  const send = () => button('Mail', dialog()).click();
  await field('Subject').fill('Sorry');
  await field('Text').fill('A long apology');
  await page.mouse.click(5, 5);
  await field('Text').press('Escape');

  await field('Attach').pressSequentially('5.50');
  await dialog().getByRole('combobox').fill('gems');
  await field('Reason').fill(' ');
  await send();
  await says('Give a whole number');
  expect(await field('Attach').inputValue()).toBe('5.50');
  await field('Attach').fill('5');
  await send();
  await says('Reason: must not be blank.');
  await field('Reason').fill('an outage');
  // The browser's zone is not the server's, so this shows that the time goes there and back.
  await field('Expires').fill('2020-03-04T05:06');
  await send();
  await says('Expires: must be in the future, and 4 Mar 2020, 05:06:00 is past.');
  await field('Expires').fill('');
  const form = await dialog().locator('form').elementHandle();
  // A second Enter comes as soon as the first is answered, while the dialog fades out.
  await form.evaluate((element) => {
    const submit = element.querySelector('[type=submit]');
    new MutationObserver(() => submit.disabled || element.requestSubmit()).observe(submit, {
      attributeFilter: ['disabled'],
    });
  });
  await send();
  await sees(`Sent "Sorry" to ${name}, with 5 Gems.`);
  await dialog().waitFor({ state: 'detached' });
  const { mail } = (await player.get('/v1/mail')).body;
  expect(mail).toMatchObject([{ subject: 'Sorry', body: 'A long apology', attachments: { gems: 5 } }]);
});

test('a mute whose answer is lost is done once, and a ban does not undo that of another operator', async ({
  admin,
  player: { guildId },
  ui,
}) => {
  const { page, button, dialog, says, sees, act, loseAnswer } = ui;
  const giveReason = () => dialog().getByLabel('Reason').fill('rude');
  await page.goto(`/admin/players/${guildId}?tab=Audit`);
  await loseAnswer('**/mute');
  await act('Mute', async () => {
    await giveReason();
    await button('Mute', dialog()).click();
    await says('may have been applied');
    // The page behind the dialog learns of the mute, and takes the dialog's button away.
    await button('Unmute').waitFor();
  });
  await act('Unmute', giveReason);
  await sees('Unmuted');
  const { items } = await admin.read(`/audit?target=${guildId}`);
  expect(items.map(({ action }) => action)).toEqual(['players.unmute', 'players.mute']);

  await button('Ban').click();
  await giveReason();
  await dialog().getByLabel('Until').fill('2999-01-01T00:00');
  await (await admin.key('support')).post('/bans', { guildId, reason: 'cheating' });
  await button('Ban', dialog()).click();
  await says('The guild is now banned for good: cheating');
  expect((await admin.read(`/players/${guildId}`)).ban).toMatchObject({ until: null });
});
