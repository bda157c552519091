// The dashboard of games with other plugins than the standard ones, in real Chromium.
import { counter, defineContract, listing, listOf, moment, reason, text, uuid, z } from 'guildhall/contract';
import { defineActor, definePlugin, mail, webhooks, webhooksContract } from 'guildhall/server';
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
  host: z.string().nullable(),
  song: z.string().nullish(),
  band: z.strictObject({ name: text(1, 20), players: z.int().default(4) }).optional(),
  stalls: z.array(z.strictObject({ sells: z.enum(['ale', 'pie']), opensAt: moment.optional() })).min(1),
  guests: z.array(z.string()).optional(),
  finale: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('fireworks'), rockets: z.int() }),
      z.strictObject({ type: z.literal('speech') }),
    ])
    .optional(),
  extra: z.unknown().optional(),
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

const lot = z.object({ id: z.string(), ownerId: uuid, price: z.number(), endsAt: z.number() });
const lots = (path, more) => ({ path: `/v1/admin/lots${path}`, role: 'support', ...more });
const marketContract = defineContract({
  name: 'market',
  operations: {
    list: lots('', {
      summary: 'List the lots',
      method: 'GET',
      input: z.strictObject(listing(counter)),
      output: listOf(lot),
    }),
    withdraw: lots('/:lotId', {
      summary: 'Withdraw a lot',
      method: 'DELETE',
      input: z.strictObject({ lotId: z.string(), reason }),
      output: z.object({}),
    }),
  },
});
const board = defineActor(marketContract, {
  kind: 'board',
  state: z.object({ withdrawnIds: z.array(z.string()).default([]) }),
  idOf: () => 'main',
  operations: {
    list({ state }, { cursor = '0', limit }) {
      const all = Array.from({ length: 30 }, (_, n) => ({
        id: `lot-${n}`,
        ownerId: guildId,
        price: 0.125,
        endsAt: 2e12,
      }));
      const left = all.filter(({ id }) => !state.withdrawnIds.includes(id)).slice(+cursor);
      return { items: left.slice(0, limit), next: left.length > limit ? `${+cursor + limit}` : null };
    },
    withdraw(actor, { lotId }) {
      actor.set({ withdrawnIds: [...actor.state.withdrawnIds, lotId] });
      return {};
    },
  },
});
const market = definePlugin(marketContract, { actors: [board] });

const jam = { isMended: false };
const jammed = definePlugin(defineContract({ name: 'jammed' }), {
  listeners: { 'guild.renamed': () => jam.isMended || collapse(), 'lineup.changed': () => jam.isMended || collapse() },
});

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
  const endpoints = [{ name: 'backend', url: `${receiver.url}/hooks`, secret: newSecret(), events: ['mail.*'] }];
  await server.restart({
    plugins: [mail, market, jammed, well('well'), well('dry', [collapse]), webhooks({ endpoints })],
  });
});
afterEach(async () => {
  await page.close();
  expect(faults.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), server?.close(), receiver?.close()]));

test("a player's page shows a present, an absent and a failing plugin, and runs an operation on the guild", async () => {
  await visit(`/players/${guildId}`);
  await open('See why');
  await page.getByText('The shaft has collapsed.').waitFor();
  await sees('7', region('State of dry'));
  await page.getByText('kept', { exact: true }).click();
  await page.getByText('The game does not have this plugin now.').waitFor();
  await sees('7', region('State of kept'));
  expect(await button('Mail').count()).toBe(1);

  await page.getByText('well', { exact: true }).click();
  await button('Dig').click();
  await dialog().getByLabel('Metres').fill('4');
  await dialog().getByLabel('Reason').fill('Thirst');
  await submit('Dig');
  await sees('5', region('State of well'));
  const { items } = await server.operator(admin.listAudit, { target: guildId });
  expect(items[0]).toMatchObject({ reason: 'Thirst', details: { metres: 4 } });
});

test("a studio's operation gets a form from its schema, and sends values of the right types", async () => {
  await visit('/plugins');
  await sees('mail.claimed');
  await open('well');
  await button('Celebrate').click();
  const field = (label) =>
    dialog()
      .getByLabel(new RegExp(`^${label}( \\*)?$`))
      .last();
  await field('Action').selectOption('close');
  await field('Loud').selectOption('No');
  await field('Bonus').fill('1.5');
  await field('Ends at').fill('2031-05-01T09:00');
  for (const [key, value] of [
    ['gems', '3'],
    ['gems', '-4'],
  ]) {
    await button('Add to prizes').click();
    await field('Key').fill(key);
    await field('Value').fill(value);
  }
  await field('Clear song').check();
  await field('Give band').check();
  await field('Name').fill('Moles');
  for (const sells of ['ale', 'pie', 'ale']) {
    if (await field('Sells').inputValue()) await button('Add to stalls').click();
    await field('Sells').selectOption(sells);
  }
  await field('Opens at').fill('2031-04-30T18:30');
  await button('Remove Stalls 1').click();
  await field('Type').selectOption('fireworks');
  await field('Rockets').fill('12');
  await button('Celebrate', dialog()).click();
  await dialog().getByText('Prizes names "gems" twice.').waitFor();
  await field('Key').fill('gold');
  await field('Extra, as JSON').fill('{a: 3}');
  await button('Celebrate', dialog()).click();
  await dialog().getByText('Extra must be JSON.').waitFor();
  await field('Extra, as JSON').fill('[1, null]');
  const [request] = await Promise.all([page.waitForRequest((one) => one.method() === 'POST'), submit('Celebrate')]);
  expect(request.postDataJSON()).toEqual({
    action: 'close',
    loud: false,
    bonus: 1.5,
    endsAt: '2031-05-01T00:00:00.000Z',
    prizes: { gems: 3, gold: -4 },
    host: null,
    song: null,
    band: { name: 'Moles' },
    stalls: [{ sells: 'pie' }, { sells: 'ale', opensAt: '2031-04-30T09:30:00.000Z' }],
    finale: { type: 'fireworks', rockets: 12 },
    extra: [1, null],
  });
  await sees('30 Apr 2031, 18:30:00', region('Reply').getByRole('row', { name: 'ale' }));
});

test("a studio's list is a table with pages and a button in each row, and its shared state is shown", async () => {
  await visit('/plugins/market');
  const { name } = (await server.operator(admin.getPlayer, { guildId })).guild;
  await button('Next', region('List the lots')).click();
  for (const text of [name, '0.125', '18 May 2033, 12:33:20']) await sees(text, row('lot-27'));
  await button('Withdraw', row('lot-27')).click();
  await dialog().getByLabel('Reason').fill('Stolen');
  await submit('Withdraw');
  await region('List the lots').getByText('lot-27').waitFor({ state: 'detached' });
  await sees('lot-27', region('Shared state: board'));
});

test('a viewer may read, and not change', async () => {
  await visit('/plugins/well', 'viewer');
  await page.getByLabel('Twice').selectOption('Yes');
  await button('Read').click();
  await sees('2', region('Sound a well'));
  for (const name of ['Dig', 'Celebrate']) expect(await button(name).isDisabled()).toBe(true);
});

test('the parked messages of one op are sent again, and the others stay', async () => {
  const player = await server.player();
  await player.guild.rename({ name: 'Jammed' });
  await player.roster.setLineup({ lineup: [{ vesselId: 'dagna' }] });
  jam.isMended = true;
  await visit('/queues', 'support');
  await page.getByLabel('Op', { exact: true }).selectOption('jammed.on.guild.renamed');
  await button('Send all again').click();
  await submit('Send all again');
  await sees('Messages queued: 1.');
  const ops = async () => (await server.operator(admin.countParked)).ops;
  await expect.poll(ops).toEqual([{ op: 'jammed.on.lineup.changed', count: 1 }]);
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
    'Releases',
    'Balance lab',
    'Queues',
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
    // The ledger's sums and the audit log still tell of what the plugins once did.
    const shown = (await textOnceLoaded(name)).replaceAll(/^.*\t[+-][\d,]+\t$/gm, '');
    if (name !== 'Audit log') expect(shown).not.toMatch(/Mail|Rating|lliance|Webhook/);
  }
  await page.goto(`${server.url}/admin/players/${guildId}`);
  expect(await textOnceLoaded(undefined)).not.toMatch(/Mail|lliance/);
});
