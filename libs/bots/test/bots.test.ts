import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { behavioursOf, Population } from '#bots';
import { standardPlugins } from '#plugins';
import { sendMail } from '../../../test/support/gifts.js';
import { edit, withoutBrakes } from '../../../test/support/operator.js';
import { startOneProcess } from '../../../test/support/server.js';
import { startTestDeployment } from '../../../test/support/test-deployment.js';
import { isLongRun } from '../../../test/support/long.js';

const BEHAVIOURS = await behavioursOf(standardPlugins);

/** Bots must be let into a game that refuses old clients. */
function packForNewClients() {
  const pack = withoutBrakes();
  edit(pack, 'pack.yaml', (text) => `${text}\naccess: { leastClientVersion: '1.12' }\n`);
  return pack;
}

let deployment;
// With the default rate limits.
beforeAll(
  async () => void (deployment = await startTestDeployment({ GUILDHALL_RATE_LIMIT_SCALE: '1' }, packForNewClients())),
);
afterAll(() => deployment?.close());

async function signIn(options) {
  const population = await Population.signIn({
    url: deployment.servers[0].url,
    plugins: standardPlugins,
    seed: 'test',
    secret: randomUUID(),
    record: true,
    ...options,
  });
  onTestFinished(() => population.close());
  return population;
}
const only = (name) => BEHAVIOURS.filter((behaviour) => behaviour.name === name);

test('bots play every part of the game, and all that was acknowledged is there', async () => {
  const population = await signIn({
    count: 6,
    socketShare: 0.5,
    behaviours: BEHAVIOURS.map((each) => ({ ...each, weight: 1 })),
  });
  const gift = { gold: 20_000, gems: 2000, 'item:whetstone': 2, 'artifact:war-drum': 1, 'relic:gale-wraps': 9 };
  for (const { game } of population.bots) await sendMail(deployment, game.guildId, gift);
  const wanted =
    `saves.put battles.start guild.campaigns arena.attack shop.buy shop.sell gacha.draw guild.pick guild.hire roster.recruit
    roster.equip roster.setItems roster.setArtifacts roster.teach roster.setLineup relics.upgrade alliances.create
    friends.request friends.accept friends.battle
    alliances.join alliances.donate alliances.grant channels.post mail.claim live.command quests.claim logins.claim
    tracks.claim tracks.buyLane raids.attack leaderboards.get inbox.markRead reports.message`.split(/\s+/);
  const missing = () => wanted.filter((name) => !population.answers.has(name));
  for (let round = 0; round < 20 && missing().length > 0; round++) await population.play({ acts: 40 });
  expect(missing()).toEqual([]);
  await population.verify();
  expect((await deployment.audit()).problems).toEqual([]);
});

test.each([
  [
    'a lost save',
    'save',
    ({ game, journal }) => game.call('saves.put', { key: [...journal.saves.keys()][0], value: {} }),
  ],
  [
    'a battle too many',
    'train',
    async ({ game }) => game.outcome((await game.call('battles.start', { encounterId: 'training-yard' })).id),
  ],
  ['a payment too few', 'shop', ({ journal }) => journal.goods.add('shop.purchase', { gold: -1 })],
])('verifying notices %s', async (_, behaviour, spoil) => {
  const population = await signIn({ count: 1, behaviours: only(behaviour) });
  await population.play({ acts: 1 });
  await population.verify();
  await spoil(population.bots[0]);
  await expect(population.verify()).rejects.toThrow(/deep-equal/);
});

test("verifying runs a plugin's own check", async () => {
  const population = await signIn({ count: 1, behaviours: only('chat') });
  const [bot] = population.bots;
  await sendMail(deployment, bot.game.guildId, { gold: 20_000 });
  await only('mail')[0].run(bot);
  const { id: allianceId } = await bot.call('alliances.create', { name: 'The Talkers' });
  await population.play({ acts: 1 });
  await population.verify();
  bot.notes('chat').push({ channelId: `alliance:${allianceId}`, number: 2, text: 'Never stored' });
  await expect(population.verify()).rejects.toThrow(/deep-equal/);
});

test('a bot moves its home', async () => {
  const population = await signIn({ count: 1, behaviours: only('relocate') });
  for (let round = 0; round < 20 && !population.answers.has('worlds.moveHome'); round++)
    await population.play({ acts: 5 });
  expect(population.answers.has('worlds.moveHome')).toBe(true);
});

test('a seed decides the names and the choices', async () => {
  async function played(seed) {
    const population = await signIn({ count: 1, seed, behaviours: only('save') });
    await population.play({ acts: 3 });
    // A name that an earlier bot took gets a number.
    return [population.bots[0].guild.name.replace(/ \d+$/, ''), population.bots[0].journal.saves];
  }
  expect(await played('a')).toEqual(await played('a'));
  expect(await played('a')).not.toEqual(await played('b'));
});

test('a bot with nothing to do still stops at its signal', async () => {
  const population = await signIn({ count: 1, behaviours: [{ name: 'idle', weight: 1, run: async () => {} }] });
  await expect(population.play({ signal: AbortSignal.timeout(5) })).resolves.toBeUndefined();
});

test.runIf(isLongRun)('start --demo plays by itself, stops cleanly, and keeps its guilds', async () => {
  const demo = await startOneProcess({});
  onTestFinished(() => demo.close());
  const count = (table) => demo.query((database) => database[table].count());
  const [guilds, battles] = [await count('guild'), await count('battle')];
  for (let start = 0; start < 2; start++) {
    expect(await demo.restart('SIGTERM', { args: ['--demo'] })).toBe(0);
    const [server] = demo.servers;
    await vi.waitUntil(() => (server.stdout + server.stderr).includes('the demo bots are playing'), 30_000);
    await vi.waitUntil(async () => (await count('battle')) > battles, 30_000);
    expect(await count('guild')).toBe(guilds + 24);
    expect(server.stdout + server.stderr).not.toMatch(/demo bots? (failed|could not)/);
  }
});
