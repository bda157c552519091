// The game at /play, in Chromium at a phone's width.
import { defineConfig } from 'guildhall/server';
import { admin, startServer } from 'guildhall/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sendMarch } from './play/march.js';
import { controlsOf, newPlayer } from './play/player.js';
import { buy, claimQuest, equip, fight, joinAndChat } from './play/steps.js';
import { winTactics } from './play/tactics.js';
import { launchBrowser } from './support/browser.js';
import { starterWithSettings } from './support/operator.js';

let browser, server;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

function serve(...options) {
  beforeAll(async () => void (server = await startServer(...options)));
  afterAll(() => server.close());
}

/** Opens each screen that the menu and its tabs lead to, and gives their addresses. */
async function visitAll({ page }) {
  const visited = [];
  async function visit(link) {
    await link.dispatchEvent('click');
    await page.waitForURL(`**${await link.getAttribute('href')}`);
    await page.getByRole('status', { name: 'Loading' }).waitFor({ state: 'detached' });
    expect(await page.getByRole('button', { name: 'Try again' }).count()).toBe(0);
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth), page.url()).toBe(0);
    visited.push(page.url().split('/').at(-1));
  }
  for (const section of await page.locator('.menu a').all()) {
    await visit(section);
    for (const tab of (await page.locator('.pages a').all()).slice(1)) await visit(tab);
  }
  return visited;
}

describe('under the starter pack', () => {
  // The starting roster fills it, and the game must open although old clients are refused.
  serve(defineConfig({ content: starterWithSettings("rosterSize: 5\naccess: { leastClientVersion: '1.12' }") }));

  test('a new player tries every part of the game, and a broken network loses and doubles nothing', async () => {
    const player = await newPlayer(browser, server);
    for (const step of [fight, equip, buy, claimQuest, joinAndChat, winTactics, sendMarch]) await step(player);
    expect(await visitAll(player)).toHaveLength(20);
    expect((await server.audit()).problems).toEqual([]);
  }, 300_000);

  test("a second tab stays right, timers keep the server's time, and refusals are in plain words", async () => {
    // This phone's clock is a year behind.
    const player = await newPlayer(browser, server, (context) =>
      context.clock.setSystemTime(Date.now() - 365 * 86_400_000),
    );
    const { page, client, context, go, tap, sees, button } = player;
    const second = controlsOf(await context.newPage());
    await second.open('/');
    await second.holds(200, 'Gold');

    await go('Roster', 'Brannoch');
    await button(/^Raise 40 Gold/).dblclick();
    await second.holds(160, 'Gold');
    await sees('Level 2');
    await tap(/^Raise 40 Gems/);
    await sees('You need 40 more Gems.');
    expect((await client.guild.get()).wallet.gold).toBe(160);

    await (await server.player()).guild.rename({ name: 'Taken' });
    await go('Guild and settings');
    await page.getByLabel('Name', { exact: true }).fill('Taken');
    await tap('Rename');
    await sees('That name is taken. Try another.');

    await client.battles.start({ encounterId: 'poachers-camp' });
    await second.sheet('Pick a reward').waitFor();
    await second.tap('Close');
    await second.page.getByTitle('Wallet').tap();
    await second.sees(/\+1 in (?:2m 0s|(?:1m )?\d+s)/);
  }, 120_000);

  test('a vessel that waited for room joins for free, and an attack that the boss survives is no defeat', async () => {
    const { client, open, tap, sees, sheet } = await newPlayer(browser, server);
    const { id: guildId } = await client.alliances.create({ name: 'The Raiders' }).then(() => client.guild.get());
    await server.operator(admin.grant, { guildId, goods: { 'vessel:orrin': 1 }, reason: 'A test' });
    const { wallet } = await client.roster.dismiss({ vesselId: 'pell' });
    await open('/roster');
    await tap('Take in');
    await sees('Orrin has joined the guild.');
    expect((await client.guild.get()).wallet.gold).toBe(wallet.gold);

    await open('/raid');
    await tap('Attack');
    await tap('Skip');
    await sheet('Attack complete').waitFor();
    expect((await client.battles.list()).battles).toMatchObject([{ kind: 'raid' }]);
  }, 120_000);

  test('the page may load nothing from elsewhere, and run no inline script or style', async () => {
    const policy = (await fetch(`${server.url}/play/roster`)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'self';");
    expect(policy).not.toMatch(/unsafe|\*|http/);
  });

  test('scripts, styles and the OpenAPI documents are compressed for a client that takes gzip', async () => {
    const pages = await Promise.all(['/play', '/admin'].map(async (path) => (await fetch(server.url + path)).text()));
    const assets = pages.join().match(/\/\w+\/assets\/index[^"]+/g);
    expect(assets).toHaveLength(4);
    for (const path of [...assets, '/openapi.json', '/openapi/players.json']) {
      const get = (encoding) => fetch(server.url + path, { headers: { 'accept-encoding': encoding } });
      const [small, plain] = [await get('gzip, br'), await get('identity')];
      expect(
        [small, plain].map(({ headers }) => headers.get('content-encoding')),
        path,
      ).toEqual(['gzip', null]);
      expect(small.headers.get('content-type')).toBe(plain.headers.get('content-type'));
      expect((await small.text()) === (await plain.text()), path).toBe(true);
    }
  });
});

describe('under another pack, with no plugin', () => {
  serve(defineConfig({ content: 'content/tactics', plugins: [] }));

  test('it hides what the server lacks, and a first battle is still two taps away', async () => {
    const player = await newPlayer(browser, server);
    await player.tap(/^Battle/);
    await player.tap('Skip');
    await player.tap('Continue');
    await player.page.getByRole('navigation', { name: 'Menu' }).waitFor();
    expect(await visitAll(player)).toEqual(['', 'roster', 'formation', 'inventory', 'skirmishes', 'history']);
  }, 120_000);
});

describe('with GUILDHALL_PLAY=off', () => {
  serve(undefined, { env: { GUILDHALL_PLAY: 'off' } });

  test('only the dashboard is served', async () => {
    const statusOf = async (path) => (await fetch(server.url + path)).status;
    expect(await Promise.all(['/play', '/play/roster', '/admin'].map(statusOf))).toEqual([404, 404, 200]);
  });
});
