import { defineContract, timestamp, z } from 'guildhall/contract';
import { definePlugin, Problem, standardPlugins } from 'guildhall/server';
import { expect, test } from 'vitest';
import { Game } from '#server';
import { deploymentOf, expectProblem, request, signIn } from '../support/client.js';
import { get, post, shareServer } from '../support/plugins.js';

const note = z.strictObject({ text: z.string().optional(), size: z.int().default(3), to: z.string().nullish() });
const shape = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('dot'), note: note.optional() }),
  z.strictObject({ type: z.literal('line'), length: z.int() }),
]);
const echoed = {
  note: note.optional(),
  notes: z.array(note).optional(),
  byName: z.record(z.string(), note).optional(),
  shape: shape.optional(),
  at: timestamp.optional(),
  any: z.unknown().optional(),
};
const part = (path, input = {}, more = {}) => get(path, input, { bootstrap: true, ...more });
const operations = {
  card: part('card', { size: z.int().default(2) }, { cost: 7 }),
  vault: part('vault'),
  broken: part('broken'),
  echo: post('echo', echoed),
};
const studio = definePlugin(defineContract({ name: 'studio', operations }), {
  operations: {
    card: async (guild, { size }) => ({ size, owner: guild.id }),
    vault: () => ({ secret: 1 }),
    broken: () => Promise.reject(new Error('A fault.')),
    echo: (_, input) => input,
  },
  guards: {
    'player.call'(_, { op }) {
      if (op === 'studio.vault') throw new Problem('locked', 'Not yet.');
    },
  },
});

let server;
shareServer({ plugins: [...standardPlugins, studio] }, (started) => (server = started));
const newPlayer = () => signIn(deploymentOf(server));

test("the bootstrap holds what its parts give, a studio's too, and neither a guard nor a fault stops the rest", async () => {
  const player = await server.player();
  await server.clock.advance(3_600_000);
  const { serverTime, guild, content, parts, refused, plugins } = await player.game.bootstrap();
  for (const time of [serverTime, (await player.game.time()).serverTime])
    expect(Math.abs(Date.parse(time) - server.clock.now)).toBeLessThan(60_000);
  expect([guild, content]).toEqual([await player.guild.get(), await player.content.release()]);
  expect(plugins).toEqual(expect.arrayContaining(['shop', 'studio']));
  expect(parts['studio.card']).toEqual({ size: 2, owner: player.guildId });
  expect(Object.keys(parts).length).toBeGreaterThan(14);
  for (const [op, reply] of Object.entries(parts)) expect([op, reply]).toEqual([op, await player.call(op)]);
  expect(refused).toEqual({
    'studio.vault': { code: 'locked', detail: 'Not yet.' },
    'studio.broken': { code: 'internal', detail: expect.any(String) },
  });

  const { paths } = (await request(deploymentOf(server), 'GET', '/openapi.json')).body;
  const routes = Object.values(paths).flatMap(Object.values);
  const costOf = (op) =>
    Number(/Cost: (\d+)/.exec(routes.find(({ operationId }) => operationId === op).description)[1]);
  const ops = ['guild.get', 'content.release', ...Object.keys({ ...parts, ...refused })];
  expect(costOf('game.bootstrap')).toBe(ops.reduce((sum, op) => sum + costOf(op), 0));
});

test('a part of the bootstrap that needs input stops the start', () => {
  const contract = defineContract({ name: 'odd', operations: { one: part('odd', { id: z.string() }) } });
  const plugins = [definePlugin(contract, { operations: { one: () => ({}) } })];
  expect(() => new Game(plugins)).toThrow("odd.one: only a player's GET that needs no input");
});

test('null stands for an absent field at any depth, unless it has a meaning, over REST and the socket', async () => {
  const player = await newPlayer();
  const socket = await player.socket();
  const blank = { text: null, size: null, to: null };
  const filled = { size: 3, to: null };
  for (const [sent, taken] of [
    [{ note: null, notes: null, shape: null, at: null, any: null }, { any: null }],
    [
      { note: blank, notes: [blank], byName: { a: blank } },
      { note: filled, notes: [filled], byName: { a: filled } },
    ],
    [{ shape: { type: 'dot', length: null, note: blank } }, { shape: { type: 'dot', note: filled } }],
    [
      { any: { kept: null }, at: '2030-01-01T02:00:00.1234567+02:00' },
      { any: { kept: null }, at: '2030-01-01T00:00:00.123Z' },
    ],
  ]) {
    expect((await player.post('/v1/echo', sent)).body).toEqual(taken);
    expect((await socket.send('studio.echo', sent)).data).toEqual(taken);
  }
  for (const sent of [
    { stranger: null },
    { notes: [null] },
    { byName: { a: null } },
    { shape: { type: 'line', length: null } },
  ])
    expectProblem(await player.post('/v1/echo', sent), 400, 'invalid_input');
  expect((await player.post('/v1/echo', { note: null, notes: 1 })).body.detail).toMatch(/^notes: [^;]*$/);

  const frame = { id: 'x', op: 'battles.list', data: { before: null, limit: null }, idempotencyKey: null };
  expect((await socket.raw('x', JSON.stringify(frame))).data).toEqual({ battles: [], next: null });
  expect((await socket.raw('y', JSON.stringify({ id: 'y', op: 'guild.get', data: null }))).data.id).toBe(
    player.guildId,
  );
});

test("the client leaves a null out of a query and a header, and keeps a body's", async () => {
  const player = await server.player();
  const rest = { via: 'rest' };
  expect(await player.call('battles.list', { before: null, limit: null }, rest)).toEqual({ battles: [], next: null });
  await player.call('saves.put', { key: 'slot', value: {}, ifMatch: null }, rest);
  expect(await player.call('studio.echo', { any: null }, rest)).toEqual({ any: null });
});

test('a large reply is compressed, what never changes is cached privately, and versions still guard a save', async () => {
  const player = await newPlayer();
  const { id } = (await player.post('/v1/battles', { encounterId: 'training-yard' })).body;
  const path = `/v1/battles/${id}`;
  const small = await player.get(`${path}?wait=30`);
  expect([small.headers.get('content-encoding'), small.headers.get('cache-control')]).toEqual([null, 'no-store']);

  const packed = await player.get(`${path}/replay`);
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    'content-encoding': 'gzip',
    vary: 'accept-encoding',
    'cache-control': 'private, max-age=31536000, immutable',
  });
  expect(Number(packed.headers.get('content-length'))).toBeLessThan(packed.text.length / 5);
  for (const encoding of ['identity', 'gzip;q=0', 'br']) {
    const plain = await player.get(`${path}/replay`, undefined, { 'accept-encoding': encoding });
    expect([plain.headers.get('content-encoding'), plain.text]).toEqual([null, packed.text]);
  }
  const refusal = await (await newPlayer()).get(`${path}/replay`);
  expect([refusal.status, refusal.headers.get('cache-control')]).toEqual([404, 'no-store']);

  const save = { text: 'ü'.repeat(9000) };
  await player.put('/v1/saves/large', save);
  const { headers, body } = await player.get('/v1/saves/large');
  expect([body, headers.get('content-encoding'), headers.get('cache-control')]).toEqual([save, 'gzip', 'no-store']);
  const overwrite = () => player.put('/v1/saves/large', {}, { 'if-match': headers.get('etag') });
  expect([(await overwrite()).status, (await overwrite()).status]).toEqual([200, 412]);
});

test('the catalogue is localised, cacheable, and silent about odds', async () => {
  const player = await newPlayer();
  const { hash, locales } = (await player.get('/v1/content')).body;
  const { body, text, headers } = await player.get(`/v1/content/${hash}?locale=de-AT`);
  expect(locales).toEqual(['de']);
  expect(headers.get('cache-control')).toContain('immutable');
  const pike = body.kinds.relics.find(({ id }) => id === 'iron-pike');
  expect(pike).toMatchObject({
    name: 'Eisenpike',
    asset: 'iron-pike',
    attributes: { max_health: expect.any(Number) },
  });
  expect(body.kinds.shops[0].offers.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Reliquientruhe', 'Hot Meal']),
  );
  expect(body.kinds.encounters.filter(({ gridId }) => gridId)).toMatchObject([{ id: 'tactics-drill' }]);
  const described = (entries, id) => entries.find((entry) => entry.id === id).description;
  expect(described(body.kinds.abilities, 'field-dressing')).toBe('Heilt den schwächsten Verbündeten um 160.');
  expect(described(body.kinds.abilities, 'executioners-bolt')).toMatch(/^Deals 60 true damage, plus 10\s% of/);
  expect(described(pike.tooltips, 'sunder')).toContain(`${Math.round(1.4 * pike.attributes.attack_damage)} Schaden`);
  expect(
    Object.values(body.kinds)
      .flat()
      .filter(({ description }) => description?.includes('{')),
  ).toEqual([]);
  expect(body.settings.world).toMatchObject({ secondsPerTile: expect.any(Number), home: { durability: 200 } });
  expect(body.kinds.growthPaths[0].steps[0].upTo).toBe(5);
  expect(text).not.toMatch(/"weight"|lootTable|choiceTable|roadside/);
  expectProblem(await player.get('/v1/content/0000'), 404, 'not_found');
});
