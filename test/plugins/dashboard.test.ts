// The dashboard of games with other plugins than the standard ones, in real Chromium.
import { defineContract, moment, reason, text, uuid, z } from 'guildhall/contract';
import { definePlugin, mail, webhooks, webhooksContract } from 'guildhall/server';
import { admin, startServer } from 'guildhall/testing';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { answer, newSecret, startReceiver } from '../../plugins/webhooks/test/receiver.js';
import { controlsOf, launchBrowser, PAGE_OPTIONS } from '../support/browser.js';

const state = z.object({ depth: z.int().default(1) });
const festival = z.strictObject({
  action: z.enum(['open', 'close']).meta({ id: 'FestivalAction' }),
  loud: z.boolean().default(true),
  bonus: z.number().max(2).describe('At most double.'),
  endsAt: moment.optional(),
  prizes: z.record(z.string(), z.int()).default({}),
  notice: text(0, 2000).default('Come'),
});

const well = (name, upgrades = []) =>
  definePlugin(
    defineContract({
      name,
      operations: {
        dig: {
          summary: 'Dig the well deeper',
          method: 'POST',
          path: `/v1/admin/${name}/:guildId`,
          role: 'support',
          input: z.strictObject({ guildId: uuid, metres: z.int().min(1), reason }),
          output: state,
        },
        celebrate: {
          summary: 'Hold a festival',
          method: 'POST',
          path: `/v1/admin/${name}`,
          role: 'admin',
          input: festival,
          output: festival,
        },
        sound: {
          summary: 'Sound a well',
          method: 'GET',
          path: `/v1/admin/${name}`,
          role: 'viewer',
          input: z.strictObject({ twice: z.boolean() }),
          output: z.object({ echoes: z.int() }),
        },
      },
    }),
    {
      state,
      upgrades,
      operations: {
        dig(guild, { metres }) {
          guild.set({ depth: guild.state.depth + metres });
          return guild.state;
        },
        celebrate: (_, input) => input,
        sound: (_, { twice }) => ({ echoes: twice ? 2 : 1 }),
      },
    },
  );

function collapse() {
  throw new Error('The shaft has collapsed.');
}

let server, browser, receiver, page, guildId;
const faults = [];
const { button, open, sees } = controlsOf(() => page);
const region = (name) => page.getByRole('region', { name, exact: true });
const row = (name) => page.getByRole('row', { name });
const dialog = () => page.getByRole('dialog');
const menu = () => page.getByRole('navigation').getByRole('link').allInnerTexts();

async function visit(path, role = 'admin') {
  const { token } = await server.operator(admin.createKey, { name: `key-${crypto.randomUUID()}`, role });
  page = await browser.newPage({ ...PAGE_OPTIONS, timezoneId: 'Asia/Tokyo' });
  page.on('response', (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`));
  page.on('pageerror', (error) => faults.push(error.message));
  await page.addInitScript((value) => localStorage.setItem('guildhall.operator', value), token);
  await page.goto(`${server.url}/admin${path}`);
}

async function submit(name) {
  await button(name, dialog()).click();
  await dialog().waitFor({ state: 'detached' });
}

beforeAll(async () => {
  const [kept, dry] = [well('kept'), well('dry')];
  const options = { env: { GUILDHALL_LOG_LEVEL: 'silent' } };
  [server, browser, receiver] = await Promise.all([
    startServer({ plugins: [kept, dry] }, options),
    launchBrowser(),
    startReceiver(),
  ]);
  ({ guildId } = await server.player());
  for (const { contract } of [kept, dry])
    await server.operator(contract.operations.dig, { guildId, metres: 6, reason: 'Drought' });
  const endpoints = [{ name: 'backend', url: `${receiver.url}/hooks`, secret: newSecret(), events: ['guild.*'] }];
  await server.restart({ plugins: [mail, well('well'), well('dry', [collapse]), webhooks({ endpoints })] });
});
afterEach(async () => {
  await page.close();
  expect(faults.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), server?.close(), receiver?.close()]));

test("a player's page shows a present, an absent and a failing plugin, and runs an operation on the guild", async () => {
  await visit(`/players/${guildId}`);
  await open('See why');
  await region('dry').getByText('The shaft has collapsed.').waitFor();
  await region('kept').getByText('The game does not have this plugin now.').waitFor();
  for (const name of ['dry', 'kept']) expect(await region(name).innerText()).toContain('"depth": 7');
  expect(await button('Mail').count()).toBe(1);

  await button('Run', region('well')).click();
  await dialog().getByLabel('Metres').fill('4');
  await dialog().getByLabel('Reason').fill('Thirst');
  await submit('Run');
  await region('well').getByText('"depth": 5').nth(1).waitFor();
  const { items } = await server.operator(admin.listAudit, { target: guildId });
  expect(items[0]).toMatchObject({ reason: 'Thirst', details: { metres: 4 } });
});

test("a studio's operation gets a form from its schema, and sends values of the right types", async () => {
  await visit('/plugins');
  await sees('mail.claimed');
  await open('well');
  await button('Run', row('Hold a festival')).click();
  await dialog().getByLabel('Action').selectOption('close');
  await dialog().getByLabel('Loud').selectOption('false');
  await dialog().getByLabel('Bonus').fill('1.5');
  await dialog().getByLabel('Ends at').fill('2031-05-01T09:00');
  await dialog().getByLabel('Prizes').fill('{gems: 3}');
  await button('Run', dialog()).click();
  await sees('prizes: must be JSON');
  await dialog().getByLabel('Prizes').fill('{"gems": 3}');
  await submit('Run');
  expect(JSON.parse(await region('Reply').locator('pre').innerText())).toEqual({
    action: 'close',
    loud: false,
    bonus: 1.5,
    endsAt: '2031-05-01T00:00:00.000Z',
    prizes: { gems: 3 },
    notice: 'Come',
  });
});

test('a viewer may read, and not change', async () => {
  await visit('/plugins/well', 'viewer');
  await button('Read').click();
  await dialog().getByLabel('Twice').selectOption('true');
  await submit('Read');
  expect(await region('Reply').innerText()).toContain('"echoes": 2');
  for (const name of ['Dig the well deeper', 'Hold a festival'])
    expect(await button('Run', row(name)).isDisabled()).toBe(true);
});

test('the overview leads to a failed webhook, which is sent again', async () => {
  receiver.answers['/hooks'] = answer(503, { 'retry-after': '600' });
  await server.operator(webhooksContract.operations.sendTest, { endpoint: 'backend' });
  await expect
    .poll(async () => (await server.operator(webhooksContract.operations.listFailures)).items, { timeout: 15_000 })
    .toHaveLength(1);
  await visit('/', 'support');
  await open('See the failures');
  await sees('Service Unavailable', region('Failures'));
  delete receiver.answers['/hooks'];
  await button('Send again').click();
  await submit('Send again');
  await expect.poll(() => receiver.requests('/hooks'), { timeout: 15_000 }).toHaveLength(2);
  expect((await menu()).filter((name) => /World|Alliances|Webhooks/.test(name))).toEqual(['Webhooks']);
});

test('a game with no plugins shows nothing of any, and no call of its pages fails', async () => {
  await server.restart({ plugins: [] });
  await visit('/world');
  await sees('No such page');
  const pages = [
    'Overview',
    'Players',
    'Bans',
    'Battles',
    'Queues',
    'Releases',
    'Balance lab',
    'Plugins',
    'Audit log',
    'Operators',
  ];
  await expect.poll(menu).toEqual([...pages, 'API']);
  const textOnceLoaded = async (heading) => {
    await page.getByRole('heading', { name: heading, level: 1 }).waitFor();
    await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
    return page.getByRole('main').innerText();
  };
  for (const name of pages) {
    await open(name);
    const shown = await textOnceLoaded(name);
    if (name !== 'Audit log') expect(shown).not.toMatch(/Mail|Rating|lliance|Webhook/);
  }
  await page.goto(`${server.url}/admin/players/${guildId}`);
  expect(await textOnceLoaded(undefined)).not.toMatch(/Mail|lliance/);
});
