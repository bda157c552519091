// The dashboard in real Chromium, and the release commands, against one server.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { Mirror } from '#worldmap/view';
import { controlsOf, launchBrowser, PAGE_OPTIONS } from './support/browser.js';
import { COMMAND } from './support/cli.js';
import { signIn } from './support/client.js';
import { edit, harderYard, signInOperator, starterWith } from './support/operator.js';
import { ADMIN_PASSWORD, startOneProcess } from './support/server.js';

const SCRIPT = '<script>alert(1)</script>';

let deployment, browser, page, url, admin, player;
/** Errors, dialogs, and requests to anywhere else. */
const mishaps = [];

beforeAll(async () => {
  [deployment, browser] = await Promise.all([startOneProcess(), launchBrowser()]);
  [{ url }] = deployment.servers;
  [admin, player] = await Promise.all([signInOperator(deployment), signIn(deployment)]);
  page = await browser.newPage(PAGE_OPTIONS);
  page.on('pageerror', (error) => mishaps.push(error));
  page.on('dialog', (dialog) => mishaps.push(dialog.message()));
  page.on('request', (request) => request.url().includes(url) || mishaps.push(request.url()));
  page.on(
    'console',
    (line) => line.type() === 'error' && !/status of 4/.test(line.text()) && mishaps.push(line.text()),
  );
});
afterEach(() => expect(mishaps.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser?.close(), deployment?.close()]));

const { button, open, figure, sees, act } = controlsOf(() => page);
const liveHash = async () => (await player.get('/v1/content')).body.hash;

async function signInAs(name, password) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

test('an operator signs in, finds a player whose name is a script, and grants gold', async () => {
  await player.put('/v1/guild/name', { name: SCRIPT });
  await (await signIn(deployment)).put('/v1/guild/name', { name: '=1+1' });
  await page.goto(`${url}/admin`);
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
  await sees('1,434', figure('gold'));
  expect((await player.guild()).wallet.gold).toBe(1434);
  await page.getByRole('tab', { name: 'Audit' }).click();
  await sees('<b>sorry</b>');
});

test.each(['training-yard', 'tactics-drill'])(
  'a replay of %s plays, scrubs and explains a hit',
  async (encounterId) => {
    const { id } = await player.fight(encounterId);
    await page.goto(`${url}/admin/battles/${id}`);
    const picture = () =>
      page
        .locator('canvas')
        .last()
        .evaluate((canvas) => canvas.toDataURL());
    const time = page.getByRole('slider', { name: 'Time' });
    await time.fill('300');
    await page.getByTitle('Explain this hit').first().waitFor();
    const before = await picture();
    await page.getByText('0.25×').click();
    await button('Play').click();
    await vi.waitUntil(async () => (await time.inputValue()) > 303 && (await picture()) !== before, 20_000);

    await button('Pause').click();
    // A plain attack, since reflected damage has no stages.
    await page
      .getByTitle('Explain this hit')
      .filter({ hasText: / hits .* for [\d.]+$/ })
      .first()
      .click();
    await sees('armor', page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await time.fill(await time.getAttribute('max'));
    await page.getByRole('region', { name: 'Events' }).getByText('falls').first().waitFor();
    await sees('Iron Pike', page.getByRole('region', { name: 'Report' }));
  },
);

test('the map follows a march as it sets out and is recalled', async () => {
  const {
    worlds: [{ id }],
  } = (await player.get('/v1/worlds')).body;
  // A home at any place might lie under the map's buttons, or so near a node that the click takes that.
  const { x, y } = (await player.post(`/v1/worlds/${id}/home`, { x: 200, y: 300 })).body;
  await open('World');
  await page.getByRole('region', { name: 'Cities' }).getByRole('button').first().waitFor();
  const mirror = new Mirror();
  const follow = async (query = '') => {
    const { cursor, frame } = await admin.read(`/worlds/${id}/frames${query}`);
    return { next: `?cursor=${cursor}`, records: mirror.apply(Buffer.from(frame, 'base64')) };
  };
  const first = await follow();
  const { lineup } = await player.guild();
  const march = (await player.post(`/v1/worlds/${id}/marches`, { order: 'stay', lineup })).body;
  expect(new Set((await follow(first.next)).records.map(({ object }) => object.id))).toEqual(new Set([march.id]));
  expect((await follow(first.next)).records.length).toBeGreaterThan(first.records.length);

  const box = await page.getByRole('application').boundingBox();
  const scale = Math.min(box.width - 2, box.height - 2) / 500;
  const click = () =>
    page.mouse.click(box.x + box.width / 2 + (x - 249.5) * scale, box.y + box.height / 2 + (y - 249.5) * scale);
  await vi.waitUntil(() => click().then(() => button('Recall').isVisible()), { timeout: 20_000, interval: 300 });
  await sees(SCRIPT);
  await act('Recall', (dialog) => dialog.getByLabel('Reason').fill('stuck'));
  await button('Recall').waitFor({ state: 'detached' });
});

test('a designer uploads a pack, mends it, re-fights under it, publishes it and rolls it back', async () => {
  const [first, directory] = [await liveHash(), harderYard()];
  await open('Releases');
  edit(directory, 'relics/titan.yaml', (text) => text.replace('name:', 'nmae:'));
  await act('Upload a pack', async (dialog) => {
    await dialog.locator('[type=file]').setInputFiles(directory);
    await button('Upload a pack', dialog).click();
    await sees('relics/titan.yaml:2:1', dialog);
    const mended = harderYard();
    edit(mended, 'relics/titan.yaml', (text) => text.replace('move_speed: 3', 'move_speed: 3, lifesteal: 0.5'));
    await dialog.locator('[type=file]').setInputFiles(mended);
  });
  const warnings = page.getByRole('alert').filter({ hasText: 'Stored, with warnings' });
  await warnings.getByText('"lifesteal" counts in percent').waitFor();
  await warnings.getByRole('button').click();
  await sees('encounters/training-yard');
  await act('Re-fight');
  await sees('1 (50%)', figure('Outcomes that flip'));
  expect(await liveHash()).toBe(first);

  await act('Activate');
  expect(page.url()).toContain(await liveHash());
  await open('Releases');
  await act('Roll back');
  expect(await liveHash()).toBe(first);
});

test('a viewer can open every page and change nothing, until the account is removed', async () => {
  const { id } = (await admin.post('/operators', { name: 'vera', password: ADMIN_PASSWORD, role: 'viewer' })).body;
  await admin.report(await admin.post('/lab/balance', { rounds: 1, relicIds: ['iron-pike', 'barn-door'] }));
  await button('Sign out').click();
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

test('the command line uploads, compares, activates and rolls back with an API key', async () => {
  const env = { GUILDHALL_URL: url, GUILDHALL_API_KEY: (await admin.key('designer')).token };
  const release = (...args) => spawnSync(process.execPath, [...COMMAND, 'release', ...args], { env, encoding: 'utf8' });
  const [first, directory] = [await liveHash(), starterWith()];
  edit(directory, 'pack.yaml', (text) => text.replace('name: Starter', 'name: Second'));
  const hash = release('upload', directory).stdout.trim();
  expect(release('diff', hash.slice(0, 8)).stdout).toContain('name: "Starter" -> "Second"');
  expect(release('activate', hash, '--at', 'noon')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give a date, a time and a zone'),
  });
  release('activate', hash);
  expect(await liveHash()).toBe(hash);
  expect(JSON.parse(release('rollback', '--json').stdout).hash).toBe(first);
});

test('--watch makes a saved pack live, but not one that is broken or strands a relic', async () => {
  const directory = starterWith({ 'relics/club.yaml': 'id: club\nname: Club' });
  await deployment.restart('SIGTERM', { args: ['--content', directory, '--watch'] });
  const save = async (text, said) => {
    edit(directory, 'relics/club.yaml', () => text);
    await vi.waitFor(() => expect(deployment.servers[0].stdout).toMatch(said), 20_000);
    return liveHash();
  };
  const started = await liveHash();
  await admin.post('/grants', { guildId: player.guildId, goods: { 'relic:club': 1 }, reason: 'a test' });
  expect(await save('id: club\nname: [', /club\.yaml:2.*Not reloaded/s)).toBe(started);
  expect(await save('id: mace\nname: Mace', /relic:club \(1\)/)).toBe(started);
  expect(await save('id: club\nname: Big Club', /Reloaded/)).not.toBe(started);
});

test('a start refuses a pack that strands a relic, and one that names no pack keeps what is live', async () => {
  const live = await liveHash();
  await expect(deployment.restart('SIGTERM', { args: ['--content', starterWith()] })).rejects.toThrow(
    /^exit 1: (?!.*Players own.*Players own).*guildhall: Players own .*relic:club \(1\).*--data/s,
  );
  await deployment.restart();
  expect(await liveHash()).toBe(live);
});
