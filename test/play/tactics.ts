import { expect } from 'vitest';

/** Wins the drill: the first orders by taps, through a lost answer, a cut network and a reload, and the rest on Auto. */
export async function winTactics({ page, client, open }) {
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  await open('/fight/tactics-drill');
  await button('Fight by hand').tap();
  await page.waitForURL('**/live/*');
  const id = page.url().split('/').at(-1);
  const state = () => client.call('live.state', { id });
  const isReady = () => page.getByRole('button', { name: 'End turn', disabled: false }).waitFor();
  await isReady();
  const { turn, cursor } = await state();

  /** Taps a reachable cell, and gives it. */
  async function move() {
    const cell = button(/^Move to/).first();
    const [column, row] = (await cell.getAttribute('aria-label')).match(/\d+/g);
    await cell.tap();
    return { x: column - 1, y: row - 1 };
  }
  const lastStep = async () => (await state()).events.slice(cursor).findLast(({ type }) => type === 'step');

  const first = await move();
  await expect.poll(lastStep, { timeout: 20_000 }).toMatchObject(first);
  await isReady();

  // The order reaches the server, but its answer is lost, and the page is reloaded before it hears of it.
  await page.route('**/commands', (route) => route.fetch().then(() => route.abort()));
  await page.context().setOffline(true);
  const second = await move();
  await page.getByRole('button', { name: 'End turn', disabled: true }).waitFor();
  await page.context().setOffline(false);
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect.poll(lastStep, { timeout: 20_000 }).toMatchObject(second);
  await isReady();
  expect((await state()).turn).toBe(turn + 2);

  const abilities = page.getByRole('group', { name: 'Abilities' }).getByRole('button');
  const ability = await abilities.first().innerText();
  await abilities.first().tap();
  await page.getByRole('status').getByRole('heading', { name: ability }).waitFor();

  await button('End turn').tap();
  await page.getByText('Round 2').waitFor();
  await button('Auto').tap();
  const result = page.getByRole('dialog', { name: 'Victory' });
  await result.getByRole('img', { name: '25 Gold' }).waitFor({ timeout: 60_000 });
  await result.getByRole('row', { name: /Rusty Sword/ }).waitFor();
  expect(await client.outcome(id)).toMatchObject({ winner: 'a', rewards: { gold: 25 } });
  await button('Continue').tap();
  await page.waitForURL('**/fight/tactics-drill');
}
