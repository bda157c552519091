import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';

const gold = async (player) => (await player.guild()).wallet.gold;

export function battles(get) {
  test('a battle is fought, paid into the ledger, pushed and kept as a replay', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const before = await gold(player);
    const started = await player.post('/v1/battles', { encounterId: 'training-yard' });
    expect(started).toMatchObject({ status: 202, body: { status: 'queued', seed: null, winner: null } });
    const battle = await player.outcome(started.body.id);
    expect(battle).toMatchObject({ status: 'done', winner: 'a', hash: expect.any(String), seed: expect.any(String) });
    expect(battle.ticks).toBeGreaterThanOrEqual(600);
    expect(battle.rewards.gold).toBeGreaterThan(0);
    expect(await gold(player)).toBe(before + battle.rewards.gold);
    expect(await socket.pushed(1)).toMatchObject([{ seq: 1, event: 'battle.settled', data: battle }]);
    const { entries, next } = (await player.get('/v1/guild/ledger?limit=1')).body;
    expect(entries).toMatchObject([{ asset: 'gold', amount: battle.rewards.gold, reference: battle.id }]);
    expect((await player.get(`/v1/guild/ledger?before=${next}`)).body).toMatchObject({
      entries: { length: next - 1 },
      next: null,
    });
    const replay = (await player.get(`/v1/battles/${battle.id}/replay`)).body;
    expect(replay.events.length).toBeGreaterThan(100);
    expect((await socket.send('battles.replay', { id: battle.id })).data).toEqual(replay);
  });

  test("another guild's battle is as absent as one that never was", async () => {
    const [owner, stranger] = [await signIn(get()), await signIn(get())];
    const { id } = await owner.fight();
    for (const path of [id, `${id}?wait=5`, `${id}/replay`, randomUUID()]) {
      expectProblem(await stranger.get(`/v1/battles/${path}`), 404, 'not_found');
    }
    expectProblem(await owner.post('/v1/battles', { encounterId: 'nowhere' }), 404, 'not_found');
  });

  test('a key starts one battle, however often and by whichever way it is sent', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const before = await gold(player);
    const send = (encounterId) => player.post('/v1/battles', { encounterId }, { 'idempotency-key': 'once' });
    const replies = await Promise.all(Array.from({ length: 20 }, () => send('bandit-toll')));
    const { cost, rewards } = await player.outcome(replies[0].body.id);
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect((await socket.send('battles.start', { encounterId: 'bandit-toll' }, 'once')).data).toEqual(replies[0].body);
    expectProblem(await send('training-yard'), 422, 'idempotency_key_reused');
    expect(await gold(player)).toBe(before - cost.gold + rewards.gold);
  });

  test('concurrent battles spend no gold that is not there, and a loss pays nothing', async () => {
    const player = await signIn(get());
    const before = await gold(player);
    const replies = await Promise.all(
      Array.from({ length: 40 }, () => player.post('/v1/battles', { encounterId: 'dragon-gate' })),
    );
    const started = replies.filter(({ status }) => status === 202).map(({ body }) => body);
    expect(started.length).toBe(Math.floor(before / started[0].cost.gold));
    expectProblem(
      replies.find(({ status }) => status !== 202),
      409,
      'insufficient_holdings',
    );
    for (const { id } of started) expect(await player.outcome(id)).toMatchObject({ winner: 'b', rewards: { gold: 0 } });
    expect(await gold(player)).toBe(before % started[0].cost.gold);
  });

  test('200 battles at once each settle once, pay the day’s 20 wins, and are pushed in order', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const before = await gold(player);
    const replies = await Promise.all(
      Array.from({ length: 200 }, () => socket.send('battles.start', { encounterId: 'training-yard' })),
    );
    const pushes = await socket.pushed(200);
    expect(pushes.map(({ seq }) => seq)).toEqual(replies.map((_, index) => index + 1));
    expect(new Set(pushes.map(({ data }) => data.id))).toEqual(new Set(replies.map(({ data }) => data.id)));
    expect(await gold(player)).toBe(before + 20 * 25);
    expect(pushes.filter(({ data }) => data.rewards.gold > 0)).toHaveLength(20);
  });

  test('a battle that cannot be fought fails, is refunded, and blocks no other', async () => {
    const [unlucky, other] = [await signIn(get()), await signIn(get())];
    const before = await gold(unlucky);
    const run = (sql) => get().query((database) => database.$executeRawUnsafe(sql));
    await run(
      `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.input = ''{}''; RETURN NEW; END'`,
    );
    await run(
      `CREATE TRIGGER spoil BEFORE INSERT ON battles FOR EACH ROW WHEN (NEW.guild_id = '${unlucky.guildId}') EXECUTE FUNCTION spoil()`,
    );
    const [failed, done] = await Promise.all([unlucky.fight('bandit-toll'), other.fight()]);
    expect([failed, done]).toMatchObject([
      { status: 'failed', winner: null, rewards: { gold: 0 } },
      { status: 'done' },
    ]);
    expect(await gold(unlucky)).toBe(before);
    expectProblem(await unlucky.get(`/v1/battles/${failed.id}/replay`), 409, 'no_replay');
  });
}
