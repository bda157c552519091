// A small kind of actor, and processes that hold it, on real PostgreSQL.
import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { log, PushBus } from '#platform';
import { Problem } from '#protocol';
import { Database } from '#store';
import { createTestDatabase } from '../../../test/support/database.js';
import { writer } from '../src/commit/writer.js';
import { ActorHost, CHECK_MESSAGES } from '../src/host.js';
import { NotOwner, REFUND } from '../src/kind.js';
import { Directory } from '../src/routing/directory.js';
import { Router } from '../src/routing/router.js';
import { PeerServer } from '../src/routing/transport.js';

export const SECRET = 'a secret of thirty-two characters';
/** PostgreSQL itself refuses a purse that holds this much. */
export const UNSTORABLE = 666;

log.level = 'silent';

const writePurse = writer({
  columns: { coins: 'int', notes: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO purses SELECT * FROM ${source} ON CONFLICT (id) DO UPDATE SET coins = excluded.coins, notes = excluded.notes`,
});

function change({ coins, notes }, amount, note?) {
  if (coins + amount < 0) throw new Problem('insufficient_holdings', 'Too few coins.');
  const state = { coins: coins + amount, notes: note === undefined ? notes : [...notes, note] };
  return { reply: state.coins, state, writes: [writePurse(state)], pushes: [{ event: 'coins', data: state.coins }] };
}

/** Notes on which `take` throws, and `REFUND` if refunds are refused. */
export const bugs = new Set();

const purseKind = (database, commands) => ({
  name: 'purse',
  async load(id) {
    const [row] = await database.$queryRaw`SELECT coins, notes FROM purses WHERE id = ${id}::uuid`;
    return row ?? { coins: 0, notes: [] };
  },
  reads: { coins: ({ coins }) => coins, notes: ({ notes }) => notes },
  commands: {
    add: (state, amount) => change(state, amount),
    addUnlessEmpty(state, amount) {
      if (state.coins === 0) throw new Problem('too_many_pending', 'Later.');
      return change(state, amount);
    },
    crash() {
      throw new TypeError('a bug');
    },
    addWithBadHook: (state, amount) => ({ ...change(state, amount), committed: () => null.crash }),
    replyBigInt: () => ({ reply: 1n }),
    addSlowly: (state, { amount }) => change(state, amount),
    give: (state, { to, amount, note, op = 'take' }) => ({
      ...change(state, -amount),
      messages: [{ to: { kind: 'purse', id: to }, op, input: note, goods: { coins: amount } }],
    }),
    remind: (_, { note, dueAt, key }, { id }) => ({
      reply: {},
      messages: [{ to: { kind: 'purse', id }, op: 'ring', input: note, dueAt, key }],
    }),
    ring: (state, note, { id, now }) => ({
      ...change(state, 0, note),
      messages:
        note === 'daily' ? [{ to: { kind: 'purse', id }, op: 'ring', input: note, dueAt: now + 1e7, key: note }] : [],
    }),
    take(state, note, { delivery }) {
      if (bugs.has(note)) throw new TypeError('a bug');
      if (note === 'careless') return change(state, 0, note);
      if (note === 'greedy') delivery.takeGoods();
      if (note === 'unwanted') throw new Problem('holdings_full', 'No, thank you.');
      return change(state, delivery.takeGoods().coins, note);
    },
    [REFUND](state, _, { delivery }) {
      if (bugs.has(REFUND)) throw new Problem('holdings_full', 'No room.');
      return change(state, delivery.takeGoods().coins);
    },
    ...commands,
  },
  lookups: { addSlowly: (_, { until }) => until },
  lookupQueues: { addSlowly: 'slow' },
});

export const call = (id, op, input = {}, idempotencyKey?) => ({ kind: 'purse', id, op, input, idempotencyKey });
export const ids = (count) => Array.from({ length: count }, () => randomUUID());

export function useWorld() {
  let scratch;
  const nodes = new Set();
  const world = {
    database: undefined,
    url: '',

    async stored(id) {
      const [row] = await world.database.$queryRaw`SELECT coins FROM purses WHERE id = ${id}::uuid`;
      return row?.coins;
    },

    /**
     * A process. With `ticks` off it renews its lease only when the test says so, as if frozen in between.
     * Alone it has nothing to share out, so its lease is one that no stall of the machine outlasts.
     */
    async node({
      cluster = false,
      leaseMs = cluster ? 2000 : 600_000,
      capacity = 1000,
      ticks = true,
      hints = true,
      url = world.url,
      commands = {},
      quotaScale = 1,
    } = {}) {
      const { database } = world;
      const bus = new PushBus();
      const router = new Router(cluster ? new Directory(database, SECRET) : undefined);
      const server = new PeerServer(
        { host: '127.0.0.1', port: 0 },
        SECRET,
        (remote) => router.host?.handle(remote) ?? Promise.reject(new NotOwner()),
      );
      const endpoint = { host: '127.0.0.1', port: await server.listen() };
      const host = (router.host = new ActorHost({
        databaseUrl: url,
        database,
        bus,
        kinds: [purseKind(database, commands)],
        endpoint: cluster ? endpoint : undefined,
        capacity,
        leaseMs,
        quotaScale,
        hint: ({ id }) => void (hints && router.call(call(id, CHECK_MESSAGES)).catch(() => {})),
      }));
      await (ticks ? host.start() : host.ownership.tick());
      const node = {
        host,
        bus,
        endpoint,
        send: (...args) => router.call(call(...args)),
        async stop() {
          nodes.delete(node);
          await host.stop();
          router.directory?.close();
          await server.close();
        },
      };
      nodes.add(node);
      return node;
    },
  };

  beforeAll(async () => {
    scratch = await createTestDatabase();
    world.url = scratch.url;
    world.database = new Database(scratch.url);
    await world.database.$executeRawUnsafe(
      `CREATE TABLE purses (id uuid PRIMARY KEY, coins int CHECK (coins <> ${UNSTORABLE}), notes jsonb)`,
    );
  });

  afterEach(async () => {
    bugs.clear();
    await Promise.all([...nodes].map((node) => node.stop()));
    await world.database.$executeRaw`TRUNCATE leases, shards, actors, receipts, outbox, purses`;
  });

  afterAll(async () => {
    await world.database.$disconnect();
    await scratch.drop();
  });

  return world;
}
