import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test, vi } from 'vitest';
import { OPERATOR_ROLES } from '#protocol/admin';
import { standardGame } from '../support/game.js';
import { expectProblem, request, signIn } from '../support/client.js';
import { tally, times } from '../support/gifts.js';
import { operatorWith, signInOperator } from '../support/operator.js';
import { withTrigger } from '../support/triggers.js';

export function liveOps(get) {
  let admin;
  beforeAll(async () => void (admin = await signInOperator(get())));
  const reason = 'a test';

  test("no token, a player's token, a forged one or too low a role opens any operator route", async () => {
    const player = await signIn(get());
    const keys = await Promise.all(OPERATOR_ROLES.map((role) => admin.key(role)));
    const forged = admin.token.replace(/\..*/, `.${keys[0].token.split('.')[1]}`);
    for (const { method, path, role } of standardGame.adminOperations.filter((operation) => !operation.public)) {
      const route = path.replace('/v1/admin', '').replaceAll(/:\w+/g, randomUUID());
      expectProblem(await request(get(), method, `/v1/admin${route}`), 401, 'unauthenticated');
      for (const token of [player.accessToken, forged]) {
        expectProblem(await operatorWith(get(), token).send(method, route), 401, 'unauthenticated');
      }
      for (const key of keys.slice(0, OPERATOR_ROLES.indexOf(role))) {
        expectProblem(await key.send(method, route), 403, 'forbidden');
      }
    }
    expectProblem(
      await player.get('/v1/guild', undefined, { authorization: `Bearer ${admin.token}` }),
      401,
      'unauthenticated',
    );
    const grant = { guildId: player.guildId, goods: { gold: 1 }, reason };
    expect((await (await player.socket()).send('admin.grants.grant', grant)).error.code).toBe('not_found');
  });

  test('a new role, a new password, a removal and a revoked key take effect at once', async () => {
    const account = { name: 'Nadia', password: 'twelve letters', role: 'admin' };
    const { id } = (await admin.post('/operators', account)).body;
    expectProblem(await admin.post('/operators', account), 409, 'name_taken');
    const attempt = (name, password) => request(get(), 'POST', '/v1/admin/auth/sign-in', { name, password });
    for (const name of ['nadia', 'admin', 'nobody'])
      expectProblem(await attempt(name, 'wrong'), 401, 'unauthenticated');
    const [nadia, elsewhere] = await times(2, () => signInOperator(get(), 'nadia', account.password));
    const [revoked, kept] = await times(2, (n) => nadia.post('/keys', { name: `script-${n}`, role: 'viewer' }));
    const me = ({ body }) => operatorWith(get(), body.token).get('/auth/me');
    await admin.delete(`/keys/${revoked.body.id}`);
    expectProblem(await me(revoked), 401, 'session_ended');
    await admin.put(`/operators/${id}`, { role: 'viewer' });
    expectProblem(await nadia.get('/operators'), 403, 'forbidden');
    await nadia.put('/auth/password', { current: account.password, password: 'twelve others' });
    expectProblem(await elsewhere.get('/auth/me'), 401, 'session_ended');
    expect(await nadia.read('/auth/me')).toEqual({ name: 'nadia', role: 'viewer' });
    expect((await me(kept)).body).toEqual({ name: 'key:script-1', role: 'viewer' });
    await admin.delete(`/operators/${id}`);
    expectProblem(await nadia.get('/auth/me'), 401, 'session_ended');
    expectProblem(await me(kept), 401, 'session_ended');
    const [first] = (await admin.read('/operators')).operators;
    expectProblem(await admin.delete(`/operators/${first.id}`), 409, 'in_use');
    expect((await admin.get('/audit?format=csv')).text).not.toContain('twelve');
  });

  test('a purchase is delivered once, by reference or by key, and is audited in a log that cannot be changed', async () => {
    const [player, store] = [await signIn(get()), await admin.key('support')];
    const { guildId } = player;
    const order = { guildId, goods: { gold: 500 }, reason: 'bought', reference: 'order-1' };
    const replies = await times(6, () => store.post('/grants', order));
    expect(replies.map(({ body }) => body.repeated).filter((repeated) => repeated === false)).toHaveLength(1);
    expectProblem(await store.post('/grants', { ...order, goods: { gold: 5 } }), 422, 'idempotency_key_reused');
    const gift = { guildId, goods: { gold: 7 }, reason };
    expect(tally(await times(4, () => store.post('/grants', gift, { 'idempotency-key': 'k' })))).toEqual({ 200: 4 });
    expectProblem(await store.post('/grants', { ...gift, goods: { gould: 1 } }), 404, 'not_found');
    expectProblem(await store.post('/grants', { ...gift, guildId: randomUUID() }), 404, 'not_found');
    expect((await player.guild()).wallet.gold).toBe(707);
    expect((await admin.read(`/audit?target=${guildId}`)).items).toMatchObject([
      { action: 'grants.grant', reason, details: { goods: { gold: 7 } } },
      { operator: expect.stringMatching(/^key:/), reason: 'bought', details: { reference: 'order-1' } },
    ]);
    await get().query(async ({ auditEntry }) => {
      await expect(auditEntry.deleteMany()).rejects.toThrow('append-only');
      await expect(auditEntry.updateMany({ data: { reason: 'other' } })).rejects.toThrow('append-only');
    });
  });

  test('revoking takes a relic out of the hand that carries it, and never overdraws', async () => {
    const player = await signIn(get());
    const { relicId, count } = (await player.guild()).relics.find(({ equipped }) => equipped > 0);
    const revoke = (goods) => admin.post('/grants/revocations', { guildId: player.guildId, goods, reason });
    expectProblem(await revoke({ gold: 201 }), 409, 'insufficient_holdings');
    expect((await revoke({ gold: 200, [`relic:${relicId}`]: count })).status).toBe(200);
    const { wallet, roster } = await player.guild();
    expect(wallet.gold).toBe(0);
    expect(roster.map((vessel) => vessel.equippedRelicId)).not.toContain(relicId);
    expect((await admin.get(`/ledgers/${player.guildId}?format=csv`)).text).toContain(',gold,-200,0,operator.revoke,');
  });

  test('search pages through names in any letter case, and CSV keeps formulas as text', async () => {
    const names = ['Émile', 'émile 3', 'ÉMILE 4', 'Émile 2', '=1+1', '%'.repeat(2)];
    const players = await times(names.length, () => signIn(get()));
    await times(names.length, (n) => players[n].put('/v1/guild/name', { name: names[n] }));
    const found = [];
    for (let page = { next: '' }; page.next !== null; found.push(...page.items)) {
      page = await admin.read(
        `/players?search=%C3%A9M&limit=1${page.next && `&cursor=${encodeURIComponent(page.next)}`}`,
      );
    }
    expect(found).toHaveLength(4);
    expect(new Set(found.map(({ name }) => name))).toEqual(new Set(names.slice(0, 4)));
    expect((await admin.read('/players?search=%25')).items).toMatchObject([{ name: '%%' }]);
    expect((await admin.read(`/players?search=${players[4].guildId}`)).items).toMatchObject([
      { name: '=1+1', gold: 200 },
    ]);
    const first = await admin.read('/players?limit=2');
    const second = await admin.read(`/players?limit=2&cursor=${first.next}`);
    expect([...first.items, ...second.items]).toEqual((await admin.read('/players?limit=4')).items);
    expect((await admin.get('/players?format=csv')).text).toContain(`${players[4].guildId},'=1+1,200,`);
    expectProblem(await admin.get('/players?cursor=x'), 400, 'invalid_input');
  });

  test('mail reaches one guild or all, with a notice', async () => {
    const [player, other] = await times(2, () => signIn(get()));
    const socket = await player.socket();
    await admin.post(`/players/${player.guildId}/mail`, { subject: 'Sorry', attachments: { gold: 5 }, reason });
    await admin.post('/mail', { subject: 'News', reason });
    await vi.waitUntil(() => socket.pushes().filter(({ event }) => event === 'mail.received').length === 2, 10_000);
    expect((await player.get('/v1/mail')).body.mail).toMatchObject([{ subject: 'News' }, { attachments: { gold: 5 } }]);
    expect((await other.get('/v1/mail')).body.mail).toMatchObject([{ subject: 'News' }]);
  });

  test('a moment that cannot be stored is refused, and those at the edges are kept', async () => {
    const { guildId } = await signIn(get());
    const statuses = [];
    for (const moment of [
      'soon',
      '0000-01-01T00:00:00Z',
      '9999-12-31T23:59:59-23:59',
      '9999-12-31T23:59:59.999999999Z',
      '2100-01-01T00:00:00+23:59',
    ]) {
      const mail = await admin.post(`/players/${guildId}/mail`, {
        subject: 'Hello',
        expiresAt: moment,
        reason,
      });
      const mute = await admin.put(`/players/${guildId}/mute`, { until: moment, reason });
      statuses.push([mail.body.code, mute.body.code]);
    }
    const [refused, kept] = [Array(2).fill('invalid_input'), Array(2).fill(undefined)];
    expect(statuses).toEqual([refused, refused, refused, kept, kept]);
  });

  test('a ban shuts a player out until it is lifted, and deletion leaves nothing about them in the logs', async () => {
    const player = await signIn(get());
    const { guildId, deviceId } = player;
    await admin.post('/grants', { guildId, goods: { gold: 1 }, reason: 'for Ada', reference: 'order-of-ada' });
    await admin.post('/bans', { guildId, reason: 'Ada cheated' });
    expectProblem(await request(get(), 'POST', '/v1/auth/device', { deviceId }), 403, 'banned');
    expect((await admin.read('/bans')).items).toContainEqual(expect.objectContaining({ guildId, until: null }));
    await admin.delete(`/bans/${guildId}?reason=appeal`);
    expect((await signIn(get(), deviceId)).guildId).toBe(guildId);
    const until = '2999-01-01T00:00:00.000Z';
    await admin.put(`/players/${guildId}/mute`, { until, reason });
    expect(await admin.read(`/players/${guildId}`)).toMatchObject({ ban: null, mutedUntil: until });
    expect((await admin.post(`/players/${guildId}/export`, { reason })).body.records).toMatchObject([{ id: guildId }]);

    expect((await admin.delete(`/players/${guildId}?reason=asked`)).status).toBe(200);
    expectProblem(await admin.get(`/players/${guildId}`), 404, 'not_found');
    expect((await admin.read(`/audit?target=${guildId}`)).items).toMatchObject([{ action: 'players.delete' }]);
    for (const list of ['/audit', `/ledgers/${guildId}`]) {
      expect((await admin.get(`${list}?format=csv`)).text).not.toMatch(/for Ada|Ada cheated|of-ada/);
    }
  });

  test('a failed battle is listed, and is retried once', async () => {
    const player = await signIn(get());
    const { id } = await player.fight();
    const failedId = randomUUID();
    await get().query(async ({ battle }) => {
      const row = await battle.findUnique({ where: { id }, omit: { rewards: true } });
      await battle.create({ data: { ...row, id: failedId, status: 'failed', failure: 'It broke.' } });
    });
    const failed = () => admin.read(`/battles?status=failed&guildId=${player.guildId}`);
    expect((await failed()).items).toMatchObject([{ id: failedId, failure: 'It broke.', retryId: null }]);
    const replies = await times(3, () => admin.post(`/battles/${failedId}/retry`));
    expect(tally(replies)).toEqual({ 202: 1, already_there: 2 });
    expect(await player.outcome((await failed()).items[0].retryId)).toMatchObject({ status: 'done', winner: 'a' });
    expectProblem(await admin.post(`/battles/${id}/retry`), 409, 'already_there');
    expect((await admin.read('/queues')).queues).toMatchObject([
      { name: 'battles', jobs: { waiting: 0 } },
      { name: 'lab' },
    ]);
  });

  test('the overview sums what every process has seen, and what the database refused', async () => {
    const player = await signIn(get());
    await player.fight();
    await admin.post('/grants/revocations', { guildId: player.guildId, goods: { gold: 77 }, reason });
    const refused = await get().query((database) =>
      withTrigger({ database }, 'saves', "NEW.key = 'refused'", "RAISE 'no' USING ERRCODE = 'check_violation'", () =>
        times(10, () => player.put('/v1/saves/refused', {})),
      ),
    );
    expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([500]));
    await vi.waitFor(
      async () => {
        const { currencies, health, times: at, ...lines } = await admin.read('/overview');
        for (const name of ['activePlayers', 'battlesPerSecond', 'requestsPerSecond', 'slowMs']) {
          expect(Math.max(...lines[name])).toBeGreaterThan(0);
        }
        expect(health).toMatchObject({ isCurrent: true, failing: [] });
        expect(health.errors).toContainEqual({ op: 'saves.put', code: 'internal', count: refused.length });
        expect(health.processes.map(({ count }) => count)).toEqual(Array(4).fill(get().gateways().length));
        const errors = lines.errorsPerSecond.reduce((sum, rate) => sum + rate * (at[1] - at[0]), 0);
        expect(Math.round(errors)).toBeGreaterThanOrEqual(refused.length);
        const revoked = currencies
          .find(({ id }) => id === 'gold')
          .reasons.find((one) => one.reason === 'operator.revoke');
        const ledger = await get().query((database) =>
          database.ledgerEntry.aggregate({
            where: { asset: 'gold', reason: 'operator.revoke' },
            _sum: { amount: true },
          }),
        );
        expect(revoked.amount).toBe(Number(ledger._sum.amount));
      },
      { timeout: 30_000, interval: 500 },
    );
  });
}
