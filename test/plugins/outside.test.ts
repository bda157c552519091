// Where a plugin meets the outside: raw routes, ways of signing in, Nest services and tables of its own.
import { createHmac } from 'node:crypto';
import { Guildhall } from 'guildhall/client';
import { defineContract, tokens, z } from 'guildhall/contract';
import { definePlugin, Problem, wholeSection, withIdentity, writer } from 'guildhall/server';
import { expect, test } from 'vitest';
import { codeOf, exportOf, get, leave, post, shareServer, walletOf } from '../support/plugins.js';

const lifecycle = [];
class Vault {
  sign = (bytes) => createHmac('sha256', 'the key of the store').update(bytes).digest('hex');
  onModuleInit = () => lifecycle.push('init');
  onModuleDestroy = () => lifecycle.push('destroy');
}
class StoreModule {}

const ticket = { ticket: z.string() };
const contract = defineContract({
  name: 'store',
  operations: {
    signIn: post('auth/store', ticket, { public: true, output: tokens }),
    link: post('store/links', ticket),
    orders: get('store/orders'),
  },
  messages: { fulfil: { to: 'guild', input: z.object({ orderId: z.string() }) } },
});

const verify = withIdentity(async (_, { ticket }) => {
  const [provider, subject] = ticket.split(':');
  if (!subject) throw new Problem('invalid_credentials', 'The store does not know this ticket.');
  return { provider, subject };
});
const insertOrder = writer({
  columns: { orderId: 'text' },
  sql: (source) => `INSERT INTO store_orders (guild_id, id) SELECT actor, "orderId" FROM ${source}`,
});
const eraseOrders = writer({
  columns: {},
  sql: (source) => `DELETE FROM store_orders WHERE guild_id IN (SELECT actor FROM ${source})`,
});
const ordersOf = ({ database, id }) => database.$queryRaw`SELECT id FROM store_orders WHERE guild_id = ${id}::uuid`;

const store = definePlugin(contract, {
  module: { module: StoreModule, providers: [Vault] },
  migrations: ['CREATE TABLE store_orders (guild_id uuid NOT NULL, id text PRIMARY KEY)'],
  operations: { signIn: verify, link: verify, orders: async (guild) => ({ orders: await ordersOf(guild) }) },
  messages: {
    fulfil(guild, order) {
      guild.write(insertOrder(order));
      guild.grant({ gems: 100 }, 'store.order', order.orderId);
    },
  },
  routes: [
    {
      method: 'POST',
      path: '/hooks/store/:guildId',
      summary: 'A purchase',
      async handle(server, { headers, params, query, body }) {
        if (headers['x-signature'] !== server.inject(Vault).sign(body)) return { status: 401, body: 'Who is this?' };
        const { order: orderId } = query;
        await server.call(contract.messages.fulfil, params.guildId, { orderId }, { idempotencyKey: orderId });
        return { status: 201, headers: { 'x-order': orderId }, body: { bytes: body.length } };
      },
    },
    { method: 'GET', path: '/hooks/broken', summary: 'A fault', handle: () => Promise.reject(new Error('A secret')) },
  ],
  exports: { orders: wholeSection(ordersOf) },
  erase: (guild) => guild.write(eraseOrders({})),
  auditChecks: {
    orders: `SELECT guild_id AS owner, id || ' was not paid' AS message FROM store_orders
      WHERE id NOT IN (SELECT reference FROM ledger WHERE reason = 'store.order')`,
  },
});

let server;
shareServer({ plugins: [store] }, (started) => (server = started));

const BYTES = Buffer.from([0x7b, 0xff, 0x00, 0x0d, 0x0a]);
const notify = (guildId, order, signature = new Vault().sign(BYTES)) =>
  fetch(`${server.url}/hooks/store/${guildId}?order=${order}`, {
    method: 'POST',
    headers: { 'x-signature': signature, 'content-type': 'application/json' },
    body: BYTES,
  });

test('a raw route gets the bytes as they were sent, and a repeated notification pays once', async () => {
  const player = await server.player();
  const forged = await notify(player.guildId, 'a', 'forged');
  expect([forged.status, await forged.text()]).toEqual([401, 'Who is this?']);
  for (const response of [await notify(player.guildId, 'a'), await notify(player.guildId, 'a')])
    expect([response.status, response.headers.get('x-order'), await response.json()]).toEqual([201, 'a', { bytes: 5 }]);
  expect([(await walletOf(player)).gems, await player.store.orders()]).toEqual([100, { orders: [{ id: 'a' }] }]);
  expect((await notify('nobody', 'b')).status).toBe(404);
  const broken = await fetch(`${server.url}/hooks/broken`);
  expect([broken.status, await broken.text()]).toEqual([500, expect.not.stringContaining('secret')]);
});

test("a plugin's table shares its command's commit, and is audited, exported and erased", async () => {
  const [player, other] = [await server.player(), await server.player()];
  await notify(player.guildId, 'c');
  expect([(await notify(other.guildId, 'c')).status, (await walletOf(other)).gems]).toEqual([500, 0]);
  await server.database.$executeRaw`INSERT INTO store_orders VALUES (${player.guildId}::uuid, 'd')`;
  expect((await server.audit()).problems).toEqual([
    { check: 'orders', owner: player.guildId, message: 'd was not paid' },
  ]);
  expect((await exportOf(player)).orders).toEqual([{ id: 'c' }, { id: 'd' }]);
  const { guildId: id } = player;
  await leave(player);
  expect(await ordersOf({ database: server.database, id })).toEqual([]);
});

test('an identity signs in to one guild, can be linked to another, and cannot pose as a device', async () => {
  const client = new Guildhall({ url: server.url, contracts: [contract] });
  const signIn = async (ticket) => (await client.call('store.signIn', { ticket })).guildId;
  const guildId = await signIn('steam:1');
  expect([await signIn('steam:1'), (await client.call('guild.get')).id]).toEqual([guildId, guildId]);
  expect(await signIn('epic:1')).not.toBe(guildId);
  expect([await codeOf(signIn('forged')), await codeOf(signIn('device:1'))]).toEqual([
    'invalid_credentials',
    'internal',
  ]);

  const player = await server.player();
  expect(await codeOf(player.store.link({ ticket: 'steam:1' }))).toBe('identity_taken');
  await player.store.link({ ticket: 'steam:2' });
  expect(await signIn('steam:2')).toBe(player.guildId);
  expect((await player.account.identities()).identities).toContainEqual(expect.objectContaining({ provider: 'steam' }));
});

test('migrations run once each and whole, and one that was edited or dropped stops the start', async () => {
  const [first] = store.migrations;
  const restart = (...migrations) => server.restart({ plugins: [{ ...store, migrations }] });
  const second = 'ALTER TABLE store_orders ADD note text';
  await expect(restart(first, `${second}; SELECT 1 / 0`)).rejects.toThrow('Migration 2 of the plugin "store" failed');
  await expect(restart(first.replace('text', 'int'))).rejects.toThrow('Migration 1 of the plugin "store" has changed');
  await expect(restart()).rejects.toThrow('a newer version of the plugin "store"');
  await restart(first, second);
  expect(await server.database.$queryRaw`SELECT id, note FROM store_orders WHERE false`).toEqual([]);
  expect(lifecycle).toEqual(['init', 'destroy', 'init']);
});
