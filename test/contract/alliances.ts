import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { delivered, tally, times } from '../support/gifts.js';

export async function alliance(deployment, size, fields = {}) {
  const [leader, ...members] = await times(size, () => signIn(deployment));
  const { id } = (await leader.post('/v1/alliances', { name: randomUUID().slice(0, 30), open: true, ...fields })).body;
  const path = `/v1/alliances/${id}`;
  for (const member of members) expect((await member.post(`${path}/join`)).body).toEqual({ status: 'member' });
  return { id, path, leader, members, view: async (who = leader) => (await who.get(path)).body };
}

const gold = async (player) => (await player.guild()).wallet.gold;

export function alliances(get) {
  test('of 200 applicants for the last seat, one gets it', async () => {
    const { path, view } = await alliance(get(), 49);
    const applicants = await times(200, () => signIn(get()));
    expect(tally(await Promise.all(applicants.map((player) => player.post(`${path}/join`))))).toEqual({
      200: 1,
      alliance_full: 199,
    });
    expect(await view()).toMatchObject({ memberCount: 50, members: { length: 50 } });
  });

  test('a guild ends up in one alliance, and a name with one founder, however they race', async () => {
    const all = await times(4, () => alliance(get(), 1));
    await times(5, async (n) => {
      const player = await signIn(get());
      const found = player.post('/v1/alliances', { name: `Racers ${n}` });
      const results = await Promise.all([found, ...all.map(({ path }) => player.post(`${path}/join`))]);
      expect(tally(results).already_there).toBe(4);
      expect(await gold(player)).toBe(results[0].status === 201 ? 100 : 200);
    });
    const founders = await times(6, () => signIn(get()));
    const names = await Promise.all(
      founders.map((player, n) => player.post('/v1/alliances', { name: n % 2 ? 'Iron 100%' : 'IRON  100%' })),
    );
    expect(tally(names)).toEqual({ 201: 1, name_taken: 5 });
    const search = async (name) =>
      (await founders[0].get(`/v1/alliances?name=${encodeURIComponent(name)}`)).body.alliances.length;
    expect([await search('iRON 100%'), await search('%'), await search('iron_')]).toEqual([1, 0, 0]);
  });

  test('a closed alliance takes those that it accepts or invites', async () => {
    const { id, path, leader } = await alliance(get(), 1, { open: false });
    const [applicant, guest, refused] = await times(3, () => signIn(get()));
    const [leaderSocket, guestSocket] = [await leader.socket(), await guest.socket()];
    for (const player of [applicant, refused]) expect((await player.post(`${path}/join`)).body.status).toBe('applied');
    expect(await leaderSocket.pushed(2)).toMatchObject([
      { event: 'alliance.application', data: { guildId: applicant.guildId } },
      {},
    ]);
    expectProblem(await applicant.post(`${path}/members`, { guildId: applicant.guildId }), 403, 'forbidden');
    expect((await leader.post(`${path}/members`, { guildId: applicant.guildId })).body.status).toBe('member');
    expect((await leader.post(`${path}/members`, { guildId: guest.guildId })).body.status).toBe('invited');
    await leader.delete(`${path}/requests/${refused.guildId}`);
    expect((await leader.get(`${path}/requests`)).body.requests).toMatchObject([
      { guildId: guest.guildId, kind: 'invitation' },
    ]);
    expect((await guest.get('/v1/alliances/mine')).body).toEqual({
      allianceId: null,
      requests: [{ allianceId: id, kind: 'invitation' }],
    });
    expect((await guest.post(`${path}/join`)).body.status).toBe('member');
    expect((await guestSocket.pushed(2)).map(({ data }) => data.status)).toEqual(['invited', 'member']);
    expect((await guest.get('/v1/alliances/mine')).body).toEqual({ allianceId: id, requests: [] });
    expectProblem(await guest.post(`/v1/alliances/${randomUUID()}/join`), 404, 'not_found');
  });

  test('nobody acts above their rank, or gives a permission that they lack', async () => {
    const { path, leader, members, view } = await alliance(get(), 4);
    const [steward, officer, plain] = members;
    const assign = (by, { guildId }, roleId) => by.put(`${path}/members/${guildId}/role`, { roleId });
    const define = (by, roleId, rank, ...permissions) =>
      by.put(`${path}/roles/${roleId}`, { name: roleId, rank, permissions });
    await define(leader, 'steward', 40, 'roles', 'kick');
    await define(leader, 'banker', 10, 'treasury');
    await assign(leader, steward, 'steward');
    await assign(leader, officer, 'officer');
    const refusals = [
      await define(steward, 'steward', 39, 'roles'),
      await define(steward, 'thief', 1, 'treasury'),
      await assign(steward, plain, 'banker'),
      await assign(steward, officer, 'member'),
      await steward.delete(`${path}/members/${officer.guildId}`),
      await officer.delete(`${path}/members/${leader.guildId}`),
      await plain.put(path, { open: false }),
      await officer.put(`${path}/leader`, { guildId: officer.guildId }),
      await officer.post(`${path}/grants`, { guildId: officer.guildId, amounts: { gold: 1 } }),
      await leader.delete(`${path}/roles/member`),
    ];
    expect(tally(refusals)).toEqual({ forbidden: refusals.length });
    expect((await steward.delete(`${path}/members/${plain.guildId}`)).status).toBe(200);
    await leader.delete(`${path}/roles/steward`);
    expect((await view()).members.map(({ roleId }) => roleId)).toEqual(['member', 'member', 'officer']);
  });

  test('the leader is succeeded, and the last to leave takes the treasury and frees the name', async () => {
    const { path, leader, members, view } = await alliance(get(), 3, { name: 'Mayflies' });
    const [elder, officer] = members;
    await leader.put(`${path}/members/${officer.guildId}/role`, { roleId: 'officer' });
    await leader.post(`${path}/donations`, { amounts: { gold: 70 } });
    await delivered(get());
    await leader.post(`${path}/leave`);
    expect((await view(elder)).leaderId).toBe(officer.guildId);
    await officer.post(`${path}/grants`, { guildId: officer.guildId, amounts: { gold: 20 } });
    expectProblem(
      await officer.post(`${path}/grants`, { guildId: elder.guildId, amounts: { gold: 51 } }),
      409,
      'insufficient_holdings',
    );
    expect((await elder.get(`${path}/ledger`)).body.entries).toMatchObject([
      { amount: -20, balance: 50 },
      { reference: leader.guildId },
    ]);
    await officer.post(`${path}/leave`);
    const leave = () => elder.post(`${path}/leave`, {}, { 'idempotency-key': 'k' });
    expect(tally([await leave(), await leave()])).toEqual({ 200: 2 });
    await delivered(get());
    expect([await gold(officer), await gold(elder)]).toEqual([220, 250]);
    expectProblem(await elder.post(`${path}/join`), 404, 'not_found');
    expect((await elder.post('/v1/alliances', { name: 'Mayflies' })).status).toBe(201);
  });

  test('gold that is donated during a kick is in the treasury or the wallet', async () => {
    const { path, leader, members, view } = await alliance(get(), 9);
    await Promise.all(
      members.map(async (member, n) => {
        const donations = Array.from({ length: 10 }, () => member.post(`${path}/donations`, { amounts: { gold: 5 } }));
        await donations[n];
        await Promise.all([leader.delete(`${path}/members/${member.guildId}`), ...donations]);
      }),
    );
    await delivered(get());
    const { treasury } = await view();
    expect(treasury.gold).toBeGreaterThan(0);
    expect((await Promise.all(members.map(gold))).reduce((sum, amount) => sum + amount, treasury.gold)).toBe(8 * 200);
    expectProblem(await leader.post(`${path}/donations`, { amounts: { energy: 1 } }), 409, 'not_offered');
    expectProblem(await leader.post(`${path}/donations`, { amounts: { gold: -1 } }), 400, 'invalid_input');
  });

  test('chat reaches members only, is kept, and limits spam; presence follows sockets', async () => {
    const { id, path, leader, members, view } = await alliance(get(), 3);
    const [listener, outcast] = members;
    await leader.delete(`${path}/members/${outcast.guildId}`);
    await delivered(get());
    const [heard, deaf] = [await listener.socket(), await outcast.socket()];
    expect((await view()).members.map(({ online }) => online)).toEqual([false, true]);
    expect(await view(outcast)).toMatchObject({ treasury: null, members: [{ online: null }, { online: null }] });

    await leader.put('/v1/guild/name', { name: '<script>' });
    const say = (who, text) => who.post(`/v1/chat/${id}`, { text });
    const first = (await say(leader, "'; --")).body;
    expectProblem(await say(leader, "'; --"), 429, 'rate_limited');
    expect(tally(await times(6, (n) => say(leader, `${n}`)))).toEqual({ 200: 4, rate_limited: 2 });
    expect((await heard.pushed(5))[0]).toMatchObject({ event: 'chat.message', data: { ...first, name: '<script>' } });
    expect((await listener.get(`/v1/chat/${id}?before=2`)).body).toEqual({ messages: [first], next: null });
    expect(tally([await say(outcast, 'hello'), await outcast.get(`/v1/chat/${id}`)])).toEqual({ forbidden: 2 });
    expect(deaf.pushes()).toEqual([]);
    heard.ws.close();
    await expect.poll(async () => (await view()).members[1].online).toBe(false);
  });
}
