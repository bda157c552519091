import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { signIn } from '../support/client.js';
import { test } from '../support/dashboard.js';
import { ADMIN_PASSWORD } from '../support/server.js';

const SCRIPT = '<script>alert(1)</script>';

test('an operator signs in, finds a player whose name is a script, and grants gold', async ({
  deployment,
  player,
  openAs,
}) => {
  const { page, button, open, figure, sees, act, signInAs } = await openAs();
  await player.put('/v1/guild/name', { name: SCRIPT });
  await (await signIn(deployment)).put('/v1/guild/name', { name: '=1+1' });
  await page.goto('/admin');
  await signInAs('admin', 'wrong');
  await sees('The name or the password is wrong.');
  await signInAs('admin', ADMIN_PASSWORD);
  await page.getByRole('region', { name: 'Players online' }).locator('canvas').waitFor();

  await open('Players');
  await sees('=1+1');
  const [download] = await Promise.all([page.waitForEvent('download'), button('CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/,'=1\+1,.*,<script>alert\(1\)<\/script>,/s);
  await page.getByRole('searchbox').pressSequentially('<SCR');
  await page.getByText('=1+1').waitFor({ state: 'detached' });
  await open(SCRIPT);
  await act('Grant', async (dialog) => {
    await dialog.getByLabel('Amount').fill('1234');
    await dialog.getByLabel('Reason').fill('<b>sorry</b>');
  });
  await sees('1,434', figure('Gold'));
  expect((await player.guild()).wallet.gold).toBe(1434);
  await page.getByRole('tab', { name: 'Audit' }).click();
  await sees('<b>sorry</b>');
});

test("a defender's Battles tab gives the defender's outcome, and none of the attacker's rewards", async ({
  deployment,
  player,
  ui: { page, open },
}) => {
  const [{ id }, defender] = await Promise.all([player.fight(), signIn(deployment)]);
  await deployment.query(({ battle }) => battle.update({ where: { id }, data: { defenderId: defender.guildId } }));
  const row = page.getByRole('row').filter({ hasText: /won|lost/ });
  await page.goto(`/admin/players/${defender.guildId}?tab=Battles`);
  expect(await row.textContent()).toMatch(/lost[0-9a-f]{8}$/);
  await open((await player.guild()).name);
  await page.getByRole('tab', { name: 'Battles' }).click();
  await row.filter({ hasText: /won.*\d Gold/ }).waitFor();
});
