import { expect } from 'vitest';

/** Wins the drill: the first orders by taps, through a lost answer, a cut network and a reload, and the rest on Auto. */
export async function winTactics({ page, client, network, open, button }) {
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

  // An order given while the network is away is carried out once it is back.
  await network.cut();
  const first = await move();
  await page.getByRole('button', { name: 'End turn', disabled: true }).waitFor();
  expect(await lastStep()).toBeUndefined();
  await network.mend();
  await expect.poll(lastStep, { timeout: 30_000 }).toMatchObject(first);
  await isReady();

  // The page is reloaded before it has heard what came of this one.
  const lost = network.lose('answer', 'live.command');
  const second = await move();
  await lost;
  await page.reload();
  await isReady();
  expect(await lastStep()).toMatchObject(second);
  expect((await state()).turn).toBe(turn + 2);

  // Each turn is fought by taps until a blow has been struck.
  const [attack, own] = [button(/^Attack /), page.locator('.battle-mark.ready')];
  for (let round = 2; (await attack.count()) === 0; round++) {
    await button('End turn').tap();
    await page.getByText(`Round ${round}`).waitFor();
    await isReady();
    const others = await own.evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));
    while (others.length > 0 && (await attack.count()) === 0) await button(others.pop()).tap();
  }
  const before = (await state()).cursor;
  await attack.first().tap();
  const news = async () => (await state()).events.slice(before).map(({ type }) => type);
  await expect.poll(news, { timeout: 20_000 }).toContain('attack');
  await isReady();

  const abilities = page.getByRole('group', { name: 'Abilities' }).getByRole('button');
  const ability = await abilities.first().innerText();
  await abilities.first().tap();
  await page.getByRole('status').getByRole('heading', { name: ability }).waitFor();

  await button('Auto').tap();
  const result = page.getByRole('dialog', { name: 'Victory' });
  await result.getByRole('img', { name: '25 Gold' }).waitFor({ timeout: 60_000 });
  await result.getByRole('row', { name: /Rusty Sword/ }).waitFor();
  expect(await client.outcome(id)).toMatchObject({ winner: 'a', rewards: { gold: 25 } });
  await button('Continue').tap();
  await page.waitForURL('**/fight/tactics-drill');
}
