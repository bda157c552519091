import { randomUUID } from 'node:crypto';
import { webhooks, webhooksContract } from 'guildhall/server';
import { admin, startServer } from 'guildhall/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { publish } from '../events.js';
import { horn } from './receiver.js';

const { readFeed } = webhooksContract.operations;
const DAY = 86_400_000;
const config = { plugins: [horn, webhooks({ feed: { events: ['horn.*', 'guild.renamed', 'guild.deleted'] } })] };
let server, player;

beforeAll(async () => {
  server = await startServer(config);
  player = await server.player();
});
afterAll(() => server?.close());

/** Follows `next` until there is no more. */
async function read(cursor?, limit = 1000) {
  for (const items = []; ;) {
    const page = await server.operator(readFeed, { cursor, limit });
    items.push(...page.items);
    cursor = page.next;
    if (!page.hasMore) return { items, cursor, words: items.map(({ data }) => data?.words) };
  }
}

async function readSettled(cursor?) {
  await server.clock.jump(1000);
  return read(cursor);
}

test('an event whose commit ends after a later one has been read is still given, once', async () => {
  const start = await readSettled();
  const first = await server.database.$transaction(async (late) => {
    await late.$executeRaw`
      INSERT INTO webhook_inbox (id, type, at, actor_kind, actor_id, data, endpoints)
      VALUES (${randomUUID()}::uuid, 'horn.blown', now(), 'guild', ${player.guildId}, '{"words":"late"}', '{}')`;
    await player.horn.blow({ words: 'early' });
    return readSettled(start.cursor);
  });
  const second = await readSettled(first.cursor);
  expect([first.words, second.words]).toEqual([['early'], ['late']]);
  expect(await readSettled(second.cursor)).toMatchObject({ items: [], cursor: second.cursor });
});

test("while guilds write and several processes publish, a reader gets each guild's events once and in order", async () => {
  let { cursor } = await readSettled();
  const players = await Promise.all([1, 2, 3, 4].map(() => server.player()));
  const numbers = Array.from({ length: 40 }, (_, number) => `${number}`);
  const writing = new AbortController();
  const items = [];
  const readOn = async () => {
    const page = await read(cursor, 7);
    items.push(...page.items);
    cursor = page.cursor;
  };
  const publishing = () => publish({ database: server.database, signal: writing.signal });
  const loops = [readOn, publishing, publishing, publishing].map(async (step) => {
    while (!writing.signal.aborted) await step();
  });
  await Promise.all(
    players.map(async (one) => {
      for (const words of numbers) await one.horn.blow({ words });
    }),
  ).finally(() => writing.abort());
  await Promise.all(loops);
  items.push(...(await readSettled(cursor)).items);
  for (const { guildId } of players)
    expect(items.filter(({ actor }) => actor.id === guildId).map(({ data }) => data.words)).toEqual(numbers);
});

test('large events make a shorter page', async () => {
  const { cursor } = await readSettled();
  await player.horn.blow({ words: 'x'.repeat(10_000), times: 150 });
  expect((await readSettled(cursor)).items).toHaveLength(150);
  const { items, hasMore } = await server.operator(readFeed, { cursor, limit: 1000 });
  expect([items.length, hasMore]).toEqual([100, true]);
});

test.each([
  ['with the plugin', false],
  ['while the plugin is out of the game', true],
])("a guild's events are exported, and lose their data when it is deleted %s", async (_, isAbsent) => {
  const { cursor } = await readSettled();
  const leaver = await server.player();
  const { guildId } = leaver;
  await leaver.call('guild.rename', { name: 'Jane of Leeds' });
  await leaver.horn.shout({ words: 'I am Jane' });
  await player.horn.shout({ words: 'I stay' });
  await readSettled();
  const exported = [];
  for (let next; next !== null;) {
    const page = await server.operator(admin.exportPlayer, { guildId, reason: 'Asked', cursor: next });
    if (page.section === 'webhookEvents') exported.push(...page.records);
    next = page.next;
  }
  expect(exported).toMatchObject([{ type: 'guild.renamed', data: { name: 'Jane of Leeds' } }]);

  await server.database
    .$executeRaw`UPDATE webhook_events SET facts = '{"arms":{"prices":"low"}}' WHERE actor_id = ${guildId}`;
  await leaver.horn.blow({ words: 'Jane, last' });
  if (isAbsent) await server.restart({ plugins: [horn] });
  await server.operator(admin.deletePlayer, { guildId, reason: 'Asked' });
  if (isAbsent) await server.restart(config);
  const { items } = await readSettled(cursor);
  expect(items.map(({ type, data }) => `${type} ${data && (data.words ?? '')}`).sort()).toEqual([
    ...(isAbsent ? [] : ['guild.deleted ']),
    'guild.renamed null',
    'horn.blown null',
    'horn.echoed I stay',
    'horn.echoed null',
  ]);
  expect(items.filter(({ facts }) => facts)).toEqual([]);
});

test('a cursor that the feed never gave is refused', async () => {
  await player.horn.blow({ times: 2 });
  const [position, id] = (await readSettled()).cursor.split('-');
  for (const cursor of [`${+position + 1}-${id}`, `${position - 1}-${id}`])
    await expect(read(cursor)).rejects.toMatchObject({ code: 'cursor_unknown', status: 409 });
  await expect(read('yesterday')).rejects.toMatchObject({ code: 'invalid_input' });
});

test('a cursor that has fallen behind the retention is told so, and one that has read everything goes on', async () => {
  const behind = await readSettled();
  await player.horn.blow({ words: 'old', times: 2500 });
  const current = await readSettled(behind.cursor);
  await server.clock.jump(6 * DAY);
  await (await server.player()).horn.blow({ words: 'young' });
  expect((await readSettled(behind.cursor)).items).toHaveLength(2501);

  await server.clock.jump(1.5 * DAY);
  await expect(read(behind.cursor)).rejects.toMatchObject({
    code: 'cursor_expired',
    status: 410,
    message: expect.stringContaining('2500 in all'),
  });
  expect((await read(current.cursor)).words).toEqual(['young']);
  expect((await read()).words).toEqual(['young']);
});
