import { expect, test } from 'vitest';
import { pluginTopic, PushBus } from '#platform';
import { LIMITS } from '#protocol';
import { Topics } from '../src/socket/topics.js';

function gateway() {
  const bus = new PushBus();
  const topics = new Topics({ call: async () => ({}) }, bus);
  const connect = (guildId, seq) => {
    const frames = [];
    const send = (frame) => frames.push(JSON.parse(frame));
    return { frames, send, socket: { readyState: 1, OPEN: 1 }, stream: { seq, player: { guildId } } };
  };
  return { bus, topics, connect };
}

test('a notice is serialised once for any number of sockets, and each gets it with its own seq', async () => {
  const { bus, topics, connect } = gateway();
  const connections = Array.from({ length: 200 }, (_, n) => connect(`guild ${n}`, n));
  await Promise.all(connections.map((connection) => topics.subscribe(connection, { topic: 'a' })));
  let serialised = 0;
  bus.notify([pluginTopic('a')], { event: 'said', data: { toJSON: () => ++serialised }, except: ['guild 7'] });
  expect([serialised, bus.subscribers(pluginTopic('a'))]).toEqual([1, 1]);
  expect(connections.map(({ frames }) => frames)).toEqual(
    connections.map((_, seq) => (seq === 7 ? [] : [{ seq, event: 'said', data: 1 }])),
  );
});

test('subscriptions are limited, and none outlasts its socket, even one that was still being checked', async () => {
  const { bus, topics, connect } = gateway();
  const connection = connect('guild', 0);
  const names = Array.from({ length: LIMITS.topicsPerSocket }, (_, n) => `${n}`);
  await topics.subscribe(connection, { topic: '0' });
  const pending = names.map((topic) => topics.subscribe(connection, { topic }));
  const refused = topics.subscribe(connection, { topic: 'one more' });
  topics.leaveAll(connection);
  await expect(refused).rejects.toMatchObject({ code: 'no_room' });
  await Promise.all(pending);
  expect(names.filter((name) => bus.mayHear(pluginTopic(name)))).toEqual([]);
});
