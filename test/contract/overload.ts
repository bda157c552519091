import { expect, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { expectProblem, oneGateway, signIn } from '../support/client.js';
import { scrape } from '../support/server.js';

const refusal = (send) => vi.waitUntil(() => send().then((reply) => reply.status === 503 && reply), 30_000);

export function overload(get) {
  test('behind a late crowd, a gateway refuses at once but serves a bystander; then it answers the crowd', async () => {
    const gateway = oneGateway(get());
    const [bystander, ...players] = await Promise.all(Array.from({ length: 6 }, () => signIn(gateway)));
    const sockets = await Promise.all(players.map((player) => player.socket()));
    const each = LIMITS.overload.requests / sockets.length;
    const signInAnew = () => bystander.post('/v1/auth/device', { deviceId: 'a-device-that-comes-late' });
    let crowd;
    const whileNothingCommits = async (transaction) => {
      await transaction.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 0`;
      await transaction.$executeRaw`LOCK TABLE saves IN SHARE MODE`;
      crowd = sockets.flatMap((socket) =>
        Array.from({ length: each }, () => socket.send('saves.put', { key: 'slot', value: {} })),
      );
      // Answered once the crowd is in. Any sooner, a sign-in could take the place of its last request.
      await Promise.all(sockets.map((socket) => socket.send('nothing')));
      const refused = await refusal(signInAnew);
      expect((await bystander.get('/v1/guild')).status).toBe(200);
      return refused;
    };
    const refused = await get().query((database) =>
      database.$transaction(whileNothingCommits, { maxWait: 30_000, timeout: 40_000 }),
    );
    expectProblem(refused, 503, 'unavailable');
    expect([refused.body.detail, refused.headers.get('retry-after')]).toEqual(['The server is overloaded.', '1']);
    expect((await Promise.all(crowd)).filter(({ error }) => error)).toEqual([]);
    expect((await signInAnew()).status).toBe(200);
  });

  test('behind a long and old queue, only a guild past its share is refused, and its key stays unspent', async () => {
    const [player, other] = [await signIn(get()), await signIn(get())];
    const { id } = await other.fight();
    // Battles of a newer engine wait for a newer worker.
    const queueFor = (guilds, each) =>
      get().query(
        (database) => database.$executeRaw`
          WITH owners AS MATERIALIZED (SELECT gen_random_uuid() AS owner FROM generate_series(1, ${guilds}::int))
          INSERT INTO battles (id, guild_id, status, input, seed, release, engine_version, cost, terms, created_at)
          SELECT gen_random_uuid(), owner, 'queued', '', seed, release, engine_version + 1, '{}', terms, now() - interval '1 minute'
          FROM battles, owners, generate_series(1, ${each}::int) WHERE id = ${id}::uuid`,
      );
    // Each meta measures for itself, and a guild may meet any.
    const measured = (isLong) =>
      Promise.all(
        get().servers.map((server) =>
          vi.waitUntil(async () => {
            const waiting = /^guildhall_battles_waiting (\d+)/m.exec(await scrape(server))?.[1];
            return !waiting || Number(waiting) >= LIMITS.backlog.battles === isLong;
          }, 30_000),
        ),
      );
    let key = 0;
    const start = () => player.post('/v1/battles', { encounterId: 'training-yard' }, { 'idempotency-key': `${key}` });
    try {
      await queueFor(8, LIMITS.pendingBattles);
      await measured(true);
      expect(await player.fight()).toMatchObject({ status: 'done' });
      await queueFor(2 * LIMITS.backlog.battles, 1);
      const refused = await refusal(() => (key++, start()));
      expect(refused.headers.get('retry-after')).toBe('1');
      const live = await player.post('/v1/battles', { encounterId: 'tactics-drill', live: true });
      await player.post(`/v1/battles/${live.body.id}/commands`, { command: { type: 'surrender' } });
      expect(await player.outcome(live.body.id)).toMatchObject({ status: 'done' });
    } finally {
      await get().query((database) => database.battle.deleteMany({ where: { status: 'queued', input: '' } }));
    }
    await vi.waitUntil(async () => (await start()).status === 202, 30_000);
    await measured(false);
  });
}
