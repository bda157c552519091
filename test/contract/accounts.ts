import { expect, test } from 'vitest';
import { LIMITS } from '#protocol';
import { expectProblem, signIn } from '../support/client.js';
import { delivered, give, times } from '../support/gifts.js';
import { alliance } from './alliances.js';
import { keyed, newAddress } from './credentials.js';

/** The tables in which any row mentions the text. */
const mentions = (deployment, text) =>
  deployment.query(async (database) => {
    const tables =
      await database.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`;
    const found = [];
    for (const { tablename } of tables) {
      const rows = await database.$queryRawUnsafe(
        `SELECT 1 AS one FROM "${tablename}" t WHERE strpos(t::text, $1) > 0 LIMIT 1`,
        text,
      );
      if (rows.length > 0) found.push(tablename);
    }
    return found;
  });

export function accounts(get) {
  const leave = (player, key = 'k') =>
    player.delete(`/v1/guild/account?confirm=${player.guildId}`, undefined, keyed(key));

  /** A leader with something in every table, and `mark` wherever a player can write. */
  async function veteran(mark) {
    const group = await alliance(get(), 2);
    const {
      leader: player,
      members: [ally],
    } = group;
    await player.put('/v1/guild/name', { name: mark }, keyed('name'));
    await player.put('/v1/saves/diary', { mark });
    await player.post('/v1/guild/account/identities/email', {
      email: `${mark}${newAddress()}`,
      password: 'a password',
    });
    await player.post(`/v1/chat/${group.id}`, { text: mark }, keyed('chat'));
    await give(get(), player, { gold: 5 });
    await ally.put('/v1/arena/defence', {});
    await player.outcome((await player.post('/v1/arena/battles', { opponentId: ally.guildId })).body.id);
    return { ...group, player, ally };
  }

  test('signing out everywhere ends every session, answers first, and may be repeated', async () => {
    const phone = await signIn(get());
    const [tablet, laptop] = [await signIn(get(), phone.deviceId), await signIn(get(), phone.deviceId)];
    await laptop.post('/v1/guild/account/sign-out', { keepThisSession: true });
    expectProblem(await tablet.get('/v1/guild'), 401, 'session_ended');
    expectProblem(await tablet.post('/v1/guild/account/sign-out', {}, keyed('late')), 401, 'session_ended');
    expectProblem(await leave(tablet), 401, 'session_ended');

    const [socket, other] = [await laptop.socket(), await (await signIn(get(), phone.deviceId)).socket()];
    expect(await socket.send('account.signOutEverywhere', {}, 'k')).toMatchObject({ data: {} });
    expect([await socket.closed, await other.closed]).toEqual([4401, 4401]);
    const again = await signIn(get(), phone.deviceId);
    expect((await laptop.post('/v1/guild/account/sign-out', {}, keyed('k'))).status).toBe(200);
    expect((await again.get('/v1/guild')).status).toBe(200);
  });

  test('the export holds everything, once, in pages of bounded size, and no secret', async () => {
    const { player, id } = await veteran('exported');
    await times(12, (n) => player.put(`/v1/saves/${n}`, { filler: 'x'.repeat(250_000) }));
    const socket = await player.socket();
    await times(LIMITS.pageSize, (n) => socket.send('saves.put', { key: `small ${n}`, value: {} }, `key ${n}`));
    const sections = {};
    for (let after = ''; after !== null;) {
      const { body, text } = await player.get(`/v1/guild/account/export${after && `?after=${after}`}`);
      expect(text.length).toBeLessThan(LIMITS.exportPageBytes + 2 * LIMITS.bodyBytes);
      expect(text).not.toMatch(/argon2|"terms"/);
      (sections[body.section] ??= []).push(...body.records);
      after = body.next;
    }
    expect(sections).toMatchObject({
      guild: [{ id: player.guildId, name: 'exported' }],
      identities: [{ provider: 'device' }, { provider: 'email' }],
      sessions: { length: 1 },
      ledger: { length: sections.guild[0].ledgerLength },
      battles: [{ status: 'done', team: { units: { length: 4 } } }],
      standings: { length: 1 },
      mail: [{ attachments: { gold: 5 } }],
      mailMarks: [{ claimed: true }],
      membership: [{ allianceId: id }],
      chat: [{ text: 'exported' }],
      idempotencyKeys: { length: LIMITS.pageSize + 1 },
    });
    expect(sections.saves.map(({ key }) => key)).toEqual(
      (await player.get('/v1/saves')).body.saves.map(({ key }) => key),
    );
    for (const cursor of ['x', '["constructor",null]', '["ledger",1e12]', '["chat",["x",1]]', '["saves","\\u0000"]']) {
      expectProblem(
        await player.get(`/v1/guild/account/export?after=${Buffer.from(cursor).toString('base64url')}`),
        400,
        'invalid_input',
      );
    }
  });

  test('deletion leaves only the books, also with battles pending', async () => {
    const mark = 'forgettable';
    const { player, ally, id, view } = await veteran(mark);
    expect(await mentions(get(), mark)).toEqual([
      'chat',
      'guilds',
      'identities',
      'name_words',
      'names',
      'receipts',
      'saves',
    ]);
    expectProblem(await player.delete(`/v1/guild/account?confirm=${ally.guildId}`), 400, 'invalid_input');
    const socket = await player.socket();
    const fights = times(3, () => socket.send('battles.start', { encounterId: 'bandit-toll' }));
    expect(await socket.send('account.delete', { confirm: player.guildId }, 'k')).toMatchObject({ data: {} });
    expect((await fights)[0].data.status).toBe('queued');
    expect(await socket.closed).toBe(4401);
    expect((await leave(player)).status).toBe(200);
    await delivered(get());

    expect(await mentions(get(), mark)).toEqual([]);
    // The bare id is also in the inbox of a guild that it attacked, and for two minutes in the log of rankings' changes.
    const ownEntries = await get().query((database) =>
      database.collectionEntry.count({ where: { ownerId: player.guildId } }),
    );
    expect(ownEntries).toBe(0);
    const tables = async () =>
      (await mentions(get(), player.guildId)).filter((table) => !/^(collection_entries|ranking_changes)$/.test(table));
    // Analytics forget a guild with their next rollup.
    await expect.poll(tables, { interval: 700 }).toEqual(['actors', 'battles', 'guilds', 'ledger', 'receipts']);
    const { document } = await get().query((database) => database.guild.findUnique({ where: { id: player.guildId } }));
    expect([document.holdings, document.roster]).toEqual([{}, []]);
    expect(await view(ally)).toMatchObject({ leaderId: ally.guildId, memberCount: 1 });
    expect((await ally.post(`/v1/chat/${id}`, { text: 'Farewell' })).body.number).toBe(2);
    expectProblem(await ally.post(`/v1/alliances/${id}/members`, { guildId: player.guildId }), 404, 'not_found');
    expect((await signIn(get(), player.deviceId)).guildId).not.toBe(player.guildId);
  });

  test('a guild that is deleted while it is paid, pays or is admitted keeps neither goods nor a seat', async () => {
    const { leader, members, path, view } = await alliance(get(), 5);
    await leader.post(`${path}/donations`, { amounts: { gold: 50 } });
    await delivered(get());
    const joiners = await times(4, () => signIn(get()));
    const results = await Promise.all([
      ...members.flatMap((member) => [
        leader.post(`${path}/grants`, { guildId: member.guildId, amounts: { gold: 1 } }),
        member.post(`${path}/donations`, { amounts: { gold: 1 } }),
        leave(member),
      ]),
      ...joiners.flatMap((joiner) => [joiner.post(`${path}/join`), leave(joiner)]),
    ]);
    expect(results.filter(({ status }) => status >= 500 || status === 400)).toEqual([]);
    await delivered(get());
    expect((await view()).memberCount).toBe(1);
    // The treasury of an alliance that ends goes to its last member, who must send it back.
    await leave(leader);
    await delivered(get());
    const id = { in: [leader, ...members].map(({ guildId }) => guildId) };
    const guilds = await get().query((database) => database.guild.findMany({ where: { id } }));
    expect(guilds.map(({ document }) => document.holdings)).toEqual([{}, {}, {}, {}, {}]);
  });
}
