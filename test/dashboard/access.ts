import { expect, vi } from 'vitest';
import { test } from '../support/dashboard.js';
import { ADMIN_PASSWORD } from '../support/server.js';

test('a viewer can open every page and change nothing, until the account is removed', async ({ admin, openAs }) => {
  const { page, button, open, sees, signInAs } = await openAs();
  const { id } = (await admin.post('/operators', { name: 'vera', password: ADMIN_PASSWORD, role: 'viewer' })).body;
  await admin.report(await admin.post('/lab/balance', { rounds: 1, relicIds: ['iron-pike', 'barn-door'] }));
  await page.goto('/admin');
  await signInAs('vera', ADMIN_PASSWORD);
  await sees('viewer');
  for (const name of ['Alliances', 'Bans', 'Battles', 'Queues', 'Audit log', 'Balance lab']) {
    await open(name);
    await page.getByRole('heading', { name, exact: true }).waitFor();
    await vi.waitUntil(async () => (await page.getByRole('status', { name: 'Loading' }).count()) === 0, 20_000);
    expect(await page.getByRole('alert').filter({ hasText: 'Try again' }).count()).toBe(0);
  }
  await sees('Barn Door', page.getByRole('region', { name: 'Match-ups' }));
  expect(await button('Sweep match-ups').isDisabled()).toBe(true);
  await admin.delete(`/operators/${id}`);
  await button('Sign in').waitFor();
});
