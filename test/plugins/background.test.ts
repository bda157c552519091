// Timers, cron jobs and tasks.
import { defineContract, z } from 'guildhall/contract';
import { defineActor, definePlugin, withLookup } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { describe, expect, test } from 'vitest';
import {
  codeOf,
  DAY,
  get,
  HOUR,
  jumpInto,
  leave,
  MINUTE,
  post,
  serverForTest,
  shareServer,
} from '../support/plugins.js';

describe('timers and tasks', () => {
  const tries = [];
  const alarm = z.object({ name: z.string(), minutes: z.number().optional(), key: z.string().optional() });
  const alarmsOf = (name) =>
    definePlugin(
      defineContract({ name, operations: { look: get(name), set: post(name, { alarms: z.array(alarm) }) } }),
      {
        state: z.object({ rung: z.array(z.string()).default([]) }),
        operations: {
          look: (guild) => guild.state,
          set(guild, { alarms }) {
            for (const { name, minutes, key } of alarms) {
              if (minutes === undefined) guild.cancel(key);
              else guild.schedule('ring', name, guild.now + minutes * MINUTE, { key });
            }
            return {};
          },
        },
        timers: {
          ring(guild, name) {
            guild.set({ rung: [...guild.state.rung, name] });
            if (name === 'canceller') guild.cancel('victim');
            if (name === 'again' && guild.state.rung.length < 3)
              guild.schedule('ring', name, guild.now + MINUTE, { key: name });
          },
        },
      },
    );

  const contract = defineContract({
    name: 'courier',
    operations: { send: post('courier', { failures: z.int(), refuses: z.boolean().optional() }) },
    messages: { tip: { to: 'guild', input: z.null() } },
  });
  const courier = definePlugin(contract, {
    operations: {
      send(guild, { failures, refuses }) {
        guild.enqueue('deliver', { guildId: guild.id, failures });
        if (refuses) guild.pay({ gems: 1000 }, 'courier.fee');
        return {};
      },
    },
    messages: { tip: (guild) => guild.grant({ gems: 1 }, 'courier.tip') },
    tasks: {
      async deliver(task, { guildId, failures }) {
        const count = tries.push({ id: task.taskId, attempt: task.attempt, at: task.now });
        await task.call(contract.messages.tip, guildId, null);
        if (count <= failures) throw new Error('Nobody is at home.');
      },
    },
  });

  let server;
  shareServer({ plugins: [alarmsOf('bell'), alarmsOf('gong'), courier] }, (started) => (server = started));

  async function rungAfter(...commands) {
    const player = await server.player();
    for (const alarms of commands) await player.bell.set({ alarms });
    await server.clock.advance(HOUR);
    return (await player.bell.look()).rung;
  }
  const at = (minutes, name, key?) => ({ minutes, name, key });

  test('timers run once, in the order of their times, and one that is overdue runs at once', async () => {
    expect(await rungAfter([at(3, 'c'), at(1, 'b'), at(-5, 'a'), at(61, 'd')])).toEqual(['a', 'b', 'c']);
  });

  test('a key replaces or cancels a timer, in a later command or in the same one', async () => {
    const cancel = at(undefined, '', 'k');
    expect(await rungAfter([at(1, 'old', 'k')], [at(2, 'new', 'k')])).toEqual(['new']);
    expect(await rungAfter([at(1, 'old', 'k'), at(2, 'new', 'k')])).toEqual(['new']);
    expect(await rungAfter([at(1, 'old', 'k')], [cancel])).toEqual([]);
    expect(await rungAfter([at(1, 'old', 'k'), cancel])).toEqual([]);
    expect(await rungAfter([at(1, 'old', 'k')], [cancel, at(2, 'new', 'k')])).toEqual(['new']);
  });

  test('a timer can set its own key again, or cancel one that is due with it', async () => {
    expect(await rungAfter([at(1, 'again', 'again')])).toEqual(['again', 'again', 'again']);
    expect(await rungAfter([at(1, 'canceller'), at(1, 'victim', 'victim')])).toEqual(['canceller']);
  });

  test("a key is its plugin's own, and is not empty", async () => {
    const player = await server.player();
    for (const plugin of [player.bell, player.gong]) await plugin.set({ alarms: [at(1, 'rung', 'k')] });
    expect(await codeOf(player.bell.set({ alarms: [at(1, 'rung', '')] }))).toBe('invalid_input');
    await server.clock.advance(2 * MINUTE);
    expect([await player.bell.look(), await player.gong.look()]).toEqual([{ rung: ['rung'] }, { rung: ['rung'] }]);
  });

  test("a deleted guild's timers go with it", async () => {
    const player = await server.player();
    await player.bell.set({ alarms: [at(1, 'late')] });
    await leave(player);
    await server.clock.advance(HOUR);
    expect((await server.operator(admin.listParked)).items).toEqual([]);
  });

  test('a task follows a commit only, is tried with growing pauses, and repeats none of its calls', async () => {
    const player = await server.player();
    expect(await codeOf(player.courier.send({ failures: 0, refuses: true }))).toBe('insufficient_holdings');
    await player.courier.send({ failures: 7 });
    await server.clock.advance(HOUR);
    expect(tries.map(({ attempt }) => attempt)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(new Set(tries.map(({ id }) => id)).size).toBe(1);
    expect(Math.floor((tries[7].at - tries[6].at) / 32_000)).toBe(2);
    expect((await player.guild.get()).wallet.gems).toBe(1);
  });

  test('a task that keeps failing is parked after about a day, and an operator sends it again', async () => {
    tries.length = 0;
    await (await server.player()).courier.send({ failures: 36 });
    await server.clock.advance(2 * DAY);
    const { items } = await server.operator(admin.listParked);
    expect(items).toMatchObject([{ op: 'courier.task.deliver', tries: 36, error: 'Error: Nobody is at home.' }]);
    await server.operator(admin.retryParked, { id: items[0].id });
    await server.settle();
    expect([tries.length, await server.database.message.count({ where: { receiverKind: 'task' } })]).toEqual([37, 0]);
  });
});

describe('cron jobs', () => {
  const contract = defineContract({
    name: 'crier',
    operations: { read: get('crier/:job', { job: z.string() }) },
    messages: { note: { to: 'diary', input: z.number() } },
  });
  const diary = defineActor(contract, {
    kind: 'diary',
    state: z.object({ times: z.array(z.number()).default([]), senderId: z.string().optional() }),
    idOf: ({ job }) => job,
    operations: { read: (self) => self.state },
    messages: { note: (self, at) => self.set({ times: [...self.state.times, at], senderId: self.senderId }) },
  });
  const noting = (name, cron, more = {}) => ({
    [name]: { cron, run: (job, { at }) => job.send(contract.messages.note, name, at), ...more },
  });
  const game = (...jobs) => ({
    plugins: [definePlugin(contract, { actors: [diary], jobs: Object.assign({}, ...jobs) })],
  });

  /** The clock stands at half past an hour, so that the time which the test really takes does not matter. */
  async function start(config) {
    const server = await serverForTest(game());
    await jumpInto(server, HOUR, HOUR / 2);
    const origin = Math.floor(server.clock.now / HOUR) * HOUR;
    const player = await (await server.restart(config)).player();
    const hours = async (job) => (await player.crier.read({ job })).times.map((at) => (at - origin) / HOUR);
    return { server, player, hours };
  }

  test('each occurrence runs once, over restarts, outages, an absence and a new schedule', async () => {
    const config = game(noting('each', '0 * * * *'), noting('skipping', '0 * * * *', { skipMissed: true }));
    const { server, player, hours } = await start(config);
    await server.clock.advance(2 * HOUR);
    await server.restart();
    expect([await hours('each'), await hours('skipping')]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    await server.clock.jump(3 * HOUR);
    expect([await hours('each'), await hours('skipping')]).toEqual([
      [1, 2, 3, 4, 5],
      [1, 2, 3],
    ]);

    await server.restart(game(noting('skipping', '45 * * * *')));
    await server.clock.advance(HOUR);
    expect([await hours('each'), await hours('skipping')]).toEqual([
      [1, 2, 3, 4, 5],
      [1, 2, 3, 5.75],
    ]);
    await server.restart(config);
    await server.clock.advance(HOUR);
    expect([await hours('each'), await hours('skipping')]).toEqual([
      [1, 2, 3, 4, 5, 6, 7],
      [1, 2, 3, 5.75, 7],
    ]);
    expect((await player.crier.read({ job: 'each' })).senderId).toBe('');
  });

  test('a job keeps to its time zone, may look things up, and goes on after an occurrence that failed', async () => {
    let lookups = 0;
    const run = withLookup(
      async (_, { at }) => (++lookups <= 3 ? Promise.reject(new Error('Not today.')) : at),
      (job, _, at) => job.send(contract.messages.note, 'noon', at),
    );
    const { server, player } = await start(game({ noon: { cron: '0 12 * * *', timeZone: 'Asia/Tokyo', run } }));
    await server.clock.advance(3 * DAY);
    expect((await player.crier.read({ job: 'noon' })).times.map((at) => (at % DAY) / HOUR)).toEqual([3, 3]);
    expect((await server.operator(admin.listParked)).items).toMatchObject([{ op: 'crier.job.noon' }]);
  });
});
