// The built command is killed while purchases, refunds and reversals are on their way.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guildhall, isProblem } from 'guildhall/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { audit } from '../../../test/support/audit.js';
import { signInOperator } from '../../../test/support/operator.js';
import { repeated } from '../../../test/support/plugins.js';
import { startServer, UNLIMITED } from '../../../test/support/server.js';
import { postNotification } from '../../../bench/src/stand-ins/app-store.js';
import { GEM_POUCH, storesWith } from './support.js';

const KILLS = 2;
const { dir, content, apple, google, env } = await storesWith({ 'products/gems.yaml': GEM_POUCH });

test('through kill -9 each purchase pays one guild once, and each refund takes it back once', async () => {
  const data = join(dir, 'data');
  const start = () => startServer(['--data', data, '--content', content], { ...UNLIMITED, ...env });
  let server = await start();
  onTestFinished(() => server.stop());
  const players = await Promise.all(
    repeated(4, async () => {
      const game = new Guildhall({ url: () => server.url, retrySeconds: 120 });
      await game.call('auth.device', { deviceId: randomUUID() });
      return { game, due: (await game.call('guild.get')).wallet.gems };
    }),
  );

  /** Apple sends a notification again until it gets 200. */
  async function notify(type, transaction) {
    const body = await apple.notification(type, transaction);
    while (!(await postNotification(server.url, body).catch(() => undefined))?.ok) await sleep(100);
  }

  const proofs = [];
  let [isBuying, done] = [true, 0];
  async function buy(turn) {
    const transaction = turn % 4 > 0 && apple.transaction();
    const input = transaction
      ? { signedTransaction: await apple.sign(transaction) }
      : proofs[proofs.push(google.buy()) - 1];
    const send = (player) =>
      player.game.call(transaction ? 'purchases.apple' : 'purchases.google', input).then(
        ({ rewards }) => [{ player, rewards }],
        (error) => (isProblem(error, 'purchase_taken') ? [] : Promise.reject(error)),
      );
    const paid = (await Promise.all([send(players[turn % 3]), send(players[3])])).flat();
    expect(paid).toMatchObject([{ rewards: { gems: 500 } }]);
    if (turn % 4 >= 2) await notify('REFUND', transaction);
    if (turn % 4 === 3) await notify('REFUND_REVERSED', transaction);
    if (turn % 4 !== 2) paid[0].player.due += 500;
    done++;
  }
  const buying = Promise.all(
    repeated(6, async (turn) => {
      while (isBuying) await buy(turn++);
    }),
  );
  for (let kill = 1; kill <= KILLS; kill++) {
    const enough = done + 15;
    await Promise.race([vi.waitUntil(() => done >= enough, { timeout: 60_000, interval: 1 }), buying]);
    await server.stop('SIGKILL');
    server = await start();
  }
  isBuying = false;
  await buying;

  const gems = () => Promise.all(players.map(async ({ game }) => (await game.call('guild.get')).wallet.gems));
  await expect.poll(gems).toEqual(players.map(({ due }) => due));
  // A task that the killed process had claimed is tried again a minute later.
  const unconsumed = () => proofs.filter((proof) => google.stateOf(proof).consumptionState === 0);
  await expect.poll(unconsumed, { timeout: 90_000 }).toEqual([]);
  const operator = await signInOperator({ gateways: () => [server] });
  expect((await operator.read('/queues/parked')).items).toEqual([]);
  expect(await audit({ dir: data, env: {} })).toMatchObject({ status: 0, problems: [] });
}, 300_000);
