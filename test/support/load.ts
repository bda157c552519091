import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { signIn } from './client.js';

/** Players who save and fight without pause, and note what was acknowledged. */
export async function startLoad(deployment, count = 12) {
  const players = await Promise.all(Array.from({ length: count }, () => signIn(deployment)));
  const startingGold = (await players[0].guild()).wallet.gold;
  let acknowledged = 0;
  let running = true;

  /** As a client should: the same key again, until there is an answer. */
  async function insist(send) {
    for (;;) {
      const response = await send().catch(() => undefined);
      if (response && response.status !== 503 && response.status !== 429) return (acknowledged++, response);
      await sleep(50);
    }
  }

  const runs = players.map(async (player) => {
    const battles = [];
    while (running) {
      const n = battles.length;
      const saved = await insist(() => player.put('/v1/saves/a', { n }, { 'idempotency-key': `s${n}` }));
      expect(saved.body).toEqual({ key: 'a', version: n + 1 });
      const started = await insist(() =>
        player.post('/v1/battles', { encounterId: 'training-yard' }, { 'idempotency-key': `b${n}` }),
      );
      expect(started.status).toBe(202);
      battles.push(started.body.id);
      await sleep(20);
    }
    return battles;
  });

  return {
    /** Resolves when the deployment is serving them again. */
    progress() {
      const goal = acknowledged + count * 10;
      return Promise.race([vi.waitUntil(() => acknowledged >= goal, 40_000), ...runs]);
    },

    /** Stops, and checks that each acknowledged write is there and each battle was paid once. */
    async verify() {
      running = false;
      await Promise.all(
        players.map(async (player, index) => {
          const battles = await runs[index];
          let gold = startingGold;
          for (const id of battles) {
            const battle = await player.outcome(id);
            expect(battle).toMatchObject({ status: 'done', winner: 'a' });
            gold += battle.rewards.gold;
          }
          expect((await player.guild()).wallet.gold).toBe(gold);
          expect((await player.get('/v1/saves/a')).body).toEqual({ n: battles.length - 1 });
        }),
      );
    },
  };
}
