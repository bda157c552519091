// A new player's first minutes. Each step begins where the one before it has ended.
import { expect } from 'vitest';

/** The battle is paid for and fought, but the page is reloaded before it hears of it. */
export async function fight({ page, client, network, tap, sheet, holds }) {
  const lost = network.lose('answer', 'battles.start');
  await tap(/^Battle/);
  await lost;
  await page.reload();
  await tap('Skip');
  await tap('Continue', sheet('Victory'));
  await tap('Take', sheet('Pick a reward'));
  await tap('Continue', sheet('You received'));
  expect((await client.battles.list()).battles).toMatchObject([{ encounterId: 'poachers-camp', winner: 'a' }]);
  await holds((await client.guild.get()).wallet.gold, 'Gold');
}

export async function equip({ page, client, go, tap, sees, sheet }) {
  await go('Roster', 'Pell');
  await tap('Give a relic');
  await tap(/^Rime Staff/);
  const [preview] = (
    await client.roster.preview({
      lineup: [{ vesselId: 'pell' }],
      vessels: [{ vesselId: 'pell', relicId: 'rime-staff' }],
    })
  ).units;
  await sees(String(preview.power), page.getByLabel('What would change'));
  await tap('Equip');
  await sheet('Choose a relic').waitFor({ state: 'detached' });
  await page.getByRole('img', { name: `Power ${preview.power}` }).waitFor();
  expect((await client.guild.get()).roster).toContainEqual(
    expect.objectContaining({ vesselId: 'pell', equippedRelicId: 'rime-staff' }),
  );
}

/** The chest is paid for, and then the network is cut before the answer has come. */
export async function buy({ client, network, go, tap, sees, sheet, button }) {
  await go('Market');
  await tap(/Relic Chest/);
  await sees(/^Chance$/, sheet('Relic Chest'));
  const lost = network.lose('answer', 'shop.buy');
  await tap(/^Buy/);
  await lost;
  await network.cut();
  await sees('Reconnecting');
  expect(await button(/^Buy/).isDisabled()).toBe(true);
  await network.mend();
  await tap('Continue', sheet('You received'));
  const entries = (await client.guild.ledger()).entries.filter(({ reason }) => reason === 'shop.purchase');
  expect(
    entries.map(({ asset, amount }) => [asset.split(':')[0], amount]).sort(([a], [b]) => a.localeCompare(b)),
  ).toEqual([
    ['gold', -150],
    ['relic', 1],
  ]);
}

/** The claim never leaves the phone, and the page is reloaded. */
export async function claimQuest({ page, client, network, go, tap, sheet, holds }) {
  const { gold } = (await client.guild.get()).wallet;
  await go('Hall', 'Quests');
  const lost = network.lose('request', 'quests.claim');
  await tap('Claim', page.getByRole('article', { name: 'First Victory' }));
  await lost;
  await page.reload();
  await sheet('You received').getByRole('img', { name: '50 Gold' }).waitFor();
  await tap('Continue');
  await holds(gold + 50, 'Gold');
  await page.getByRole('article', { name: 'To Market' }).waitFor();
}

export async function joinAndChat({ page, client, server, network, go, tap, sees }) {
  const founder = await server.player();
  const { id: allianceId } = await founder.alliances.create({ name: 'Northern Accord', open: true });
  await go('Alliance');
  await tap('Join', page.getByRole('article', { name: 'Northern Accord' }));
  await sees(/^Treasury$/);
  expect((await client.alliances.mine()).allianceId).toBe(allianceId);

  await go('Chat');
  const text = '<b>Well met</b> & so on';
  const lost = network.lose('answer', 'channels.post');
  await page.getByLabel('Message').fill(text);
  await tap('Send');
  await lost;
  await network.cut();
  await founder.chat.say({ allianceId, text: 'Said during the break' });
  await network.mend();
  await sees(text, page.getByRole('log'));
  await sees('Said during the break');
  await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  await founder.chat.say({ allianceId, text: 'Welcome' });
  await sees('Welcome', page.getByRole('log'));
  const { messages } = await founder.chat.list({ allianceId });
  expect(messages.map((message) => message.text)).toEqual(['Welcome', 'Said during the break', text]);
}
