// Where one feature meets another.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { signInOperator } from '../support/operator.js';

const reason = 'A test';

export function seams(get) {
  const stored = (table, where) => get().query((database) => database[table].findMany({ where }));

  test("naming a guild as an alliance touches nothing of that guild's", async () => {
    const [player, other] = [await signIn(get()), await signIn(get())];
    const before = await stored('actor', { id: other.guildId });
    const left = await player.post(`/v1/alliances/${other.guildId}/leave`, {}, { 'idempotency-key': 'k' });
    expectProblem(left, 404, 'not_found');
    expect(await stored('actor', { id: other.guildId })).toEqual(before);
  });

  test("a player's commands in live battles are exported, and end with the guild", async () => {
    const player = await signIn(get());
    const { id } = (await player.post('/v1/battles', { encounterId: 'tactics-drill', live: true })).body;
    await player.post(`/v1/battles/${id}/commands`, { command: { type: 'end_turn' } });
    const after = Buffer.from('["liveCommands",null]').toString('base64url');
    expect((await player.get(`/v1/guild/account/export?after=${after}`)).body.records).toMatchObject([
      { battleId: id, number: 1, command: { type: 'end_turn' } },
    ]);
    await player.delete(`/v1/guild/account?confirm=${player.guildId}`);
    await expect.poll(() => stored('liveCommand', { battleId: id })).toEqual([]);
  });

  test('a rival wins its live battle when the guild that holds it is deleted', async () => {
    const [rival, player] = [await signIn(get()), await signIn(get())];
    const { id } = (await rival.post('/v1/battles/challenges', { opponentId: player.guildId })).body;
    await player.post(`/v1/battles/challenges/${id}/accept`);
    expect((await rival.get(`/v1/battles/${id}/live`)).status).toBe(200);
    await player.delete(`/v1/guild/account?confirm=${player.guildId}`);
    await expect.poll(async () => (await rival.get(`/v1/battles/${id}/live`)).body.winner).toBe('b');
  });

  test('an API key can do no more than its maker, and no page of an export goes unrecorded', async () => {
    const [admin, { guildId }] = [await signInOperator(get()), await signIn(get())];
    const account = { name: randomUUID(), password: randomUUID() };
    const { id } = (await admin.post('/operators', { ...account, role: 'admin' })).body;
    const key = await (await signInOperator(get(), account.name, account.password)).key('admin');
    await admin.put(`/operators/${id}`, { role: 'support' });
    expectProblem(await key.put(`/operators/${id}`, { role: 'admin' }), 403, 'forbidden');

    const cursor = Buffer.from('["saves",null]').toString('base64url');
    await key.post(`/players/${guildId}/export`, { cursor, reason });
    expect((await admin.read(`/audit?target=${guildId}`)).items).toMatchObject([{ action: 'players.export' }]);
  });

  test('operators are told of an unknown id and of a repeated query key', async () => {
    const admin = await signInOperator(get());
    const id = randomUUID();
    for (const path of [`/ledgers/${id}`, `/alliances/${id}/chat`]) expect((await admin.get(path)).status).toBe(404);
    expectProblem(await admin.delete(`/lab/${id}`), 404, 'not_found');
    expect(await admin.read('/players?limit=1&limit=2')).toMatchObject({ detail: 'limit: must be given once' });
  });
}
