// The dashboard's forms in real Chromium, with hasty typing, a bad network and a second operator.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { worldContract } from '#plugins/contracts';
import { shardOf } from '../libs/actors/src/ownership/shards.js';
import { controlsOf } from './support/browser.js';
import { COMMAND } from './support/cli.js';
import { signIn } from './support/client.js';
import { startEarly, test } from './support/dashboard.js';
import { harderYard, signInOperator, starterWith } from './support/operator.js';
import { ADMIN_PASSWORD } from './support/server.js';

let deployment, page, url, admin, first;
const { button, open, sees, act, dialog, says, loseAnswer, signInAs } = controlsOf(() => page);

startEarly();
test.beforeEach(async ({ deployment: started, admin: operator, ui }) => {
  [deployment, admin, { page }] = [started, operator, ui];
  [{ url }] = deployment.servers;
  first = await liveHash();
});

const liveHash = async () => (await admin.read('/activations')).live;
const closes = () => dialog().waitFor({ state: 'detached' });
const field = (name) => dialog().locator(`input[name=${name}]`);
const assetField = () => dialog().getByRole('combobox');
const refusedFields = () => dialog().locator('input:invalid').count();

/** Opens a new player's page, and gives a way to read how their wallet has changed since. */
async function visitPlayer() {
  const player = await signIn(deployment);
  const before = (await player.guild()).wallet;
  await page.goto(`${url}/admin/players/${player.guildId}`);
  const gains = async () => {
    const changes = Object.entries((await player.guild()).wallet).map(([id, amount]) => [id, amount - before[id]]);
    return Object.fromEntries(changes.filter(([, amount]) => amount !== 0));
  };
  return { player, gains };
}

async function fillIn(action, amount) {
  await button(action).click();
  await field('reason').fill('a test');
  await field('amount').fill(amount);
}

async function typeAsset(text, ...keys) {
  await assetField().focus();
  await page.keyboard.type(text);
  for (const key of keys) await page.keyboard.press(key);
}

test('the goods that are typed are the goods that are sent', async () => {
  const { player, gains } = await visitPlayer();
  await fillIn('Grant', '10');
  await expect.poll(() => assetField().inputValue()).toBe('Gold');
  await typeAsset('Gem', 'Enter');
  expect(await refusedFields()).toBe(1);
  await typeAsset('s', 'Enter');
  await closes();

  await fillIn('Revoke', '3');
  await typeAsset(' GEMS', 'Tab', 'Enter');
  await closes();
  expect(await gains()).toEqual({ gems: 7 });

  await fillIn('Mail', '');
  await field('subject').fill('Hello');
  await typeAsset('iron p', 'ArrowDown', 'Enter');
  expect(await refusedFields()).toBe(1);
  await field('amount').fill('2');
  await page.keyboard.press('Enter');
  await closes();
  expect((await player.get('/v1/mail')).body.mail[0].attachments).toEqual({ 'relic:iron-pike': 2 });
});

test('a revocation can leave a debt, which the page shows until it is forgiven', async () => {
  const { player } = await visitPlayer();
  await fillIn('Revoke', `${(await player.guild()).wallet.gold + 30}`);
  await dialog().getByLabel('leave the rest as a debt').check();
  await button('Revoke', dialog()).click();
  await closes();
  await page.getByText(/^Owes 30 Gold/).waitFor();
  await button('Forgive').click();
  await field('reason').fill('a test');
  await button('Forgive', dialog()).click();
  await closes();
  expect((await player.guild()).debts).toEqual({});
});

test('a grant whose answer is lost pays once, through a 503, a closed dialog and a reload', async () => {
  const { gains } = await visitPlayer();
  await loseAnswer('**/grants');
  await fillIn('Grant', '5');
  await button('Grant', dialog()).click();
  await says('may have been applied');
  expect(await gains()).toEqual({ gold: 5 });

  const json = { code: 'unavailable', detail: 'The server is restarting.' };
  await page.route(
    '**/grants',
    (route) => route.fulfill({ status: 503, contentType: 'application/problem+json', json }),
    {
      times: 1,
    },
  );
  await button('Grant', dialog()).click();
  await says(json.detail);
  await button('Close').click();
  await page.reload();
  await fillIn('Grant', '5');
  await says('may have been applied');
  await button('Grant', dialog()).click();
  await closes();
  expect(await gains()).toEqual({ gold: 5 });

  // Once it is answered, the same again is a new grant. One that is edited while in doubt is not.
  await loseAnswer('**/grants');
  await fillIn('Grant', '5');
  await button('Grant', dialog()).click();
  await says('may have been applied');
  await field('amount').fill('6');
  await button('Grant', dialog()).click();
  await says('The earlier attempt did reach the server');
  expect(await gains()).toEqual({ gold: 10 });

  // The operator can say that the same again is meant to pay twice.
  await loseAnswer('**/grants');
  await button('Grant', dialog()).click();
  await dialog().getByLabel('This is not a repeat').check();
  await button('Grant', dialog()).click();
  await closes();
  expect(await gains()).toEqual({ gold: 22 });
});

test('a name, a role and the operator stay current in every tab', async ({ openAs }) => {
  // This test signs out, so it needs a session of its own.
  ({ page } = await openAs(await signInOperator(deployment)));
  await page.clock.install();
  const { player } = await visitPlayer();
  const { id } = (await admin.post('/operators', { name: 'tomas', password: ADMIN_PASSWORD, role: 'support' })).body;
  const tab = await page.context().newPage();
  await tab.goto(`/admin/players?search=${player.guildId}`);
  await sees((await player.guild()).name, tab);
  await button('Rename').click();
  await field('name').fill('Second Thoughts');
  await field('reason').fill('a test');
  // From here the tabs' timers move too little for either to poll.
  await page.clock.pauseAt(Date.now() + 60_000);
  await field('reason').press('Enter');
  await expect.poll(() => tab.clock.runFor(10).then(() => tab.getByText('Second Thoughts').count())).toBe(1);
  await tab.clock.resume();
  await closes();

  await button('Sign out').click();
  await signInAs('tomas', ADMIN_PASSWORD);
  await sees('tomas', tab);
  await sees('support');
  await admin.put(`/operators/${id}`, { role: 'viewer' });
  for (const one of [page, tab]) await sees('viewer', one);
  expect(await button('Grant').isDisabled()).toBe(true);
  await admin.delete(`/operators/${id}`);
  await sees('Your session has ended. Sign in again.');
});

test('of two operators who change one role at once, the second is told', async ({ openAs }) => {
  await admin.post('/operators', { name: 'ines', password: ADMIN_PASSWORD, role: 'support' });
  const account = { name: 'omar', password: ADMIN_PASSWORD, role: 'admin' };
  await admin.post('/operators', account);
  const other = await openAs(await signInOperator(deployment, account.name));
  for (const [one, role] of [
    [page, 'viewer'],
    [other.page, 'designer'],
  ]) {
    await one.goto('/admin/operators');
    await button('Change', one.getByRole('row', { name: /^ines/ })).click();
    await one.getByRole('dialog').getByLabel('Role').selectOption(role);
  }
  await button('Change', dialog()).click();
  await sees('ines is viewer.');
  await button('Change', other.dialog()).click();
  await other.says('The role of ines has changed meanwhile. It is now viewer.');
});

test('a network that falls silent is shown, and a page that failed to load comes by itself', async () => {
  await page.clock.install();
  await page.goto('/admin/bans');
  await sees('In force');
  await page.route('**/v1/**', () => {});
  const warning = page.getByText('The server cannot be reached');
  await expect.poll(() => page.clock.runFor(3000).then(() => warning.count())).toBe(1);
  await page.route('**/v1/**', (route) => route.abort());
  await open('Operators');
  await sees('The server did not answer.');
  await page.unrouteAll();
  await expect.poll(() => page.clock.runFor(3000).then(() => warning.count())).toBe(0);
  await sees('API keys');
});

test('a scheduled release can be unscheduled', async () => {
  const { hash } = await admin.upload(harderYard());
  await admin.post(`/releases/${hash}/activate`, { at: '2999-01-01T00:00:00Z' });
  await page.goto('/admin/releases');
  await button('Unschedule').click();
  await dialog().locator('[type=submit]').click();
  await sees('Nothing is scheduled.');
});

test('an activation that is sent offline fails at once, and stays unsent', async () => {
  const { hash } = await admin.upload(harderYard());
  await page.goto(`${url}/admin/releases/${hash}`);
  await button('Activate').click();
  await page.context().setOffline(true);
  await button('Activate', dialog()).click();
  await says('may have been applied');
  await button('Close').click();
  await page.context().setOffline(false);
  await open('Releases');
  await sees('Nothing is scheduled.');
  expect(await liveHash()).toBe(first);
});

test('a rollback that another operator has made meanwhile is not undone', async () => {
  const { hash } = await admin.upload(harderYard());
  await admin.post(`/releases/${hash}/activate`);
  await page.goto(`${url}/admin/releases`);
  await button('Roll back').click();
  await admin.post('/releases/rollback');
  // The page behind the dialog learns of it first.
  await page.locator('tr', { hasText: `${first.slice(0, 8)} live` }).waitFor();
  await button('Roll back', dialog()).click();
  await says(`The live release is now ${first.slice(0, 8)}, not ${hash.slice(0, 8)}.`);
  expect(await liveHash()).toBe(first);
});

test('a held release shows on the overview, and goes live once its ids are retired', async () => {
  const { hash } = await admin.upload(starterWith({ 'currencies/pearls.yaml': 'id: pearls\nname: Pearls' }));
  await admin.post(`/releases/${hash}/activate`);
  const { id } = (await admin.post(`/releases/${first}/activate`, { at: '2999-01-01T00:00:00Z' })).body;
  const { guildId } = await signIn(deployment);
  await admin.post('/grants', { guildId, goods: { pearls: 1 }, reason: 'a test' });
  await deployment.query((database) => database.activation.update({ where: { id }, data: { at: new Date() } }));
  await expect.poll(() => deployment.servers[0].stdout + deployment.servers[0].stderr).toContain('release is held');
  const env = { GUILDHALL_URL: url, GUILDHALL_API_KEY: admin.token };
  const { stdout } = spawnSync(process.execPath, [...COMMAND, 'release', 'list'], { env, encoding: 'utf8' });
  expect(stdout).toMatch(new RegExp(`HELD: ${first.slice(0, 8)} .*pearls.*release cancel ${id}`, 's'));

  await page.goto(`${url}/admin`);
  await open('See why it is held');
  const held = page.getByRole('region', { name: 'Held' });
  await held.getByText('pearls (1) in guilds').waitFor();
  await held.getByRole('link').click();
  await act('Activate', (form) => form.getByLabel('Retire pearls').check());
  expect(await admin.read('/activations')).toMatchObject({ live: first, held: [] });
});

test('a parked message shows on the overview and the queues, and pays when it is sent again', async () => {
  const { player, gains } = await visitPlayer();
  const error = 'TypeError: <b>load</b> is not iterable';
  const data = {
    senderKind: 'world',
    senderId: randomUUID(),
    receiverKind: 'guild',
    receiverId: player.guildId,
    receiverShard: shardOf(player.guildId),
    op: worldContract.messages.payOut.name,
    input: JSON.stringify({ reason: 'world.gathered', reference: 'a march' }),
    goods: { gold: 40 },
    minted: true,
  };
  await deployment.query((database) =>
    database.message.create({ data: { ...data, tries: 5, error, parkedAt: new Date() } }),
  );
  await page.goto(`${url}/admin`);
  await open('See what is parked');
  const parked = page.getByRole('region', { name: 'Parked messages' });
  const [sender, receiver] = [data.senderId.slice(0, 8), (await player.guild()).name];
  for (const text of [`world ${sender}`, receiver, data.op, '40 Gold', error, '5']) await sees(text, parked);
  await act('Send again');
  await sees('No message is parked.');
  await expect.poll(gains).toEqual({ gold: 40 });
});
