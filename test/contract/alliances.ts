import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { delivered, tally, times } from '../support/gifts.js';
import { uniqueName } from '../support/names.js';

export async function alliance(deployment, size, fields = {}) {
  const [leader, ...members] = await times(size, () => signIn(deployment));
  const { id } = (await leader.post('/v1/alliances', { name: uniqueName(), open: true, ...fields })).body;
  const path = `/v1/alliances/${id}`;
  for (const member of members) expect((await member.post(`${path}/join`)).body).toEqual({ status: 'member' });
  return { id, path, leader, members, view: async (who = leader) => (await who.get(path)).body };
}

const gold = async (player) => (await player.guild()).wallet.gold;

export function alliances(get) {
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
