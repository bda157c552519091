// The built command is killed while guilds claim quests, days and tiers, and while periods of two seconds end.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guildhall, isProblem } from 'guildhall/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { audit } from '../../../test/support/audit.js';
import { packWith } from '../../../test/support/live-game.js';
import { signInOperator } from '../../../test/support/operator.js';
import { repeated } from '../../../test/support/plugins.js';
import { startServer, temporaryFolder, UNLIMITED } from '../../../test/support/server.js';
import { appStore } from '../../../bench/src/stand-ins/app-store.js';

const KILLS = 2;
const RESETS = "resets: { cron: '*/2 * * * * *' }";
const STEPS = 200;
const content = packWith({
  'shops/test.yaml':
    '{ id: stall, name: Stall, offers: [{ id: mark, name: Mark, price: { gold: 1 }, rewards: { marks: 1 } }] }',
  'products/test.yaml': '{ id: pass, name: Pass, appleId: pass }',
  'counters/done.yaml': `
- { id: quests-done, on: quest.completed, when: event.questId == "brief" }
- { id: tiers-done, on: tier.reached, when: event.trackId == "brief" }`,
  'quests/test.yaml': `{ id: brief, name: Brief, counterId: marks, goal: 1, rewards: { prizes: 1 }, ${RESETS} }`,
  'login_calendars/test.yaml': `{ id: brief, name: Brief, days: [{ rewards: { prizes: 1 } }], ${RESETS} }`,
  'tracks/test.yaml': `
- { id: brief, name: Brief, counterId: marks, tiers: [{ points: 1, rewards: { prizes: 1 } }], ${RESETS} }
- id: long
  name: Long
  counterId: marks
  paidLane: { productId: pass }
  tiers: [${repeated(STEPS, (n) => `{ points: ${n + 1}, paid: { rewards: { steps: 1 } } }`).join()}]`,
});

test('through kill -9 each reward is claimed or mailed, once', async () => {
  const dir = temporaryFolder();
  const [apple, data] = [appStore(dir), join(dir, 'data')];
  const start = () =>
    startServer(['--data', data, '--content', content], {
      ...UNLIMITED,
      GUILDHALL_APPLE: JSON.stringify(apple.settings),
    });
  let server = await start();
  onTestFinished(() => server.stop().then(() => rmSync(dir, { recursive: true })));
  const operator = await signInOperator({ gateways: () => [server] });
  const players = await Promise.all(
    repeated(6, async () => {
      const game = new Guildhall({ url: () => server.url, retrySeconds: 120 });
      const { guildId } = await game.call('auth.device', { deviceId: randomUUID() });
      await operator.post('/grants', { guildId, goods: { gold: 1e6 }, reason: 'To play with' });
      await game.call('purchases.apple', {
        signedTransaction: await apple.sign(apple.transaction({ productId: 'pass' })),
      });
      return { game, marks: 0, claims: { quests: 0, logins: 0, tracks: 0 } };
    }),
  );

  let [isPlaying, pending] = [true, 0];
  const isRefusal = (error) => isProblem(error) && error.status === 409;
  const claim = ({ game }, op, id) =>
    game.call(op, { id }).then(
      () => 1,
      (error) => (isRefusal(error) ? 0 : Promise.reject(error)),
    );
  async function play(player, index) {
    await player.game.call('shop.buy', { shopId: 'stall', offerId: 'mark' });
    player.marks++;
    // Half of the guilds leave the rewards of short periods to the mail.
    const plugins = index % 2 ? ['logins'] : ['quests', 'logins', 'tracks'];
    const brief = [...plugins, ...plugins].map((name) =>
      claim(player, `${name}.claim`, 'brief').then((paid) => (player.claims[name] += paid)),
    );
    pending++;
    await Promise.all([...brief, ...repeated(2, () => claim(player, 'tracks.claim', 'long'))]).finally(() => pending--);
  }
  const playing = Promise.all(
    players.map(async (player, index) => {
      while (isPlaying) await play(player, index);
    }),
  );
  // Each guild must play, since a client that is backing off can miss a whole life of the server.
  async function playOn() {
    const enough = players.map(({ marks }) => marks + 10);
    const hasPlayed = () => pending > 0 && players.every(({ marks }, index) => marks >= enough[index]);
    await Promise.race([vi.waitUntil(hasPlayed, { timeout: 60_000, interval: 1 }), playing]);
  }
  for (let kill = 1; kill <= KILLS; kill++) {
    await playOn();
    await server.stop('SIGKILL');
    server = await start();
  }
  await playOn();
  isPlaying = false;
  await playing;
  await sleep(2100);

  for (const { game, marks, claims } of players) {
    const mailed = { questId: 0, trackId: 0 };
    for await (const { details, attachments } of game.items('mail.list'))
      mailed[Object.keys(details)[0]] += attachments.prizes;
    const [{ counters }, { wallet }] = [await game.call('counters.list'), await game.call('guild.get')];
    expect(counters['quests-done']).toBeGreaterThan(KILLS);
    expect([claims.quests + mailed.questId, claims.tracks + mailed.trackId]).toEqual([
      counters['quests-done'],
      counters['tiers-done'],
    ]);
    expect(wallet).toMatchObject({
      marks,
      steps: Math.min(marks, STEPS),
      prizes: claims.quests + claims.logins + claims.tracks,
    });
  }
  expect((await operator.read('/queues/parked')).items).toEqual([]);
  expect(await audit({ dir: data, env: {} })).toMatchObject({ status: 0, problems: [] });
}, 240_000);
