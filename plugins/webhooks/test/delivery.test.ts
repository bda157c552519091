import { webhooks, webhooksContract } from 'guildhall/server';
import { admin, startServer } from 'guildhall/testing';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { operatorClient } from '#client/operator';
import { answer, horn, newSecret, startReceiver } from './receiver.js';

const { listEndpoints, listFailures, retry, retryAll, sendTest } = webhooksContract.operations;
const [HOUR, DAY] = [3_600_000, 86_400_000];
const [secret, oldSecret] = [newSecret(), newSecret()];
let server, receiver, player;

const config = (...more) => {
  const endpoint = (name, events, rest?) => ({ name, url: `${receiver.url}/${name}`, secret, events, ...rest });
  const endpoints = [
    endpoint('main', ['horn.blown', 'guild.*'], { secret: `${secret} ${oldSecret}` }),
    endpoint('slow', ['horn.dropped'], { timeoutSeconds: 30 }),
    endpoint('impatient', ['horn.echoed'], { timeoutSeconds: 1 }),
    ...['flaky', 'moved', 'busy', 'gone'].map((name) => endpoint(name, ['horn.echoed'])),
    ...more,
  ];
  return { plugins: [horn, webhooks({ endpoints })] };
};

beforeAll(async () => {
  receiver = await startReceiver();
  server = await startServer(config(), { env: { GUILDHALL_LOG_LEVEL: 'silent' } });
  player = await server.player();
});
afterAll(async () => {
  await server?.close();
  receiver.close();
});

const until = (read) => expect.poll(read, { interval: 20, timeout: 15_000 });
const failures = async (endpoint) => (await server.operator(listFailures, { endpoint })).items;
const summary = async (name) => (await server.operator(listEndpoints)).endpoints.find((one) => one.name === name);
const heard = (path, words) => receiver.requests(path).filter(({ event }) => event.data?.words === words);

async function failOnce(endpoint, respond) {
  receiver.answers[`/${endpoint}`] = respond;
  await server.operator(sendTest, { endpoint });
  await until(() => failures(endpoint)).toHaveLength(1);
  return (await failures(endpoint))[0];
}

test('the official library accepts a webhook under either secret of a rotation, and under no other', async () => {
  const words = 'Naïve 🎺 "quoted" \n \\u0000';
  await player.horn.blow({ words });
  await until(() => heard('/main', words)).toHaveLength(1);
  const [{ body, headers }] = heard('/main', words);
  for (const key of [secret, oldSecret]) {
    expect(new Webhook(key).verify(body, headers)).toEqual({
      id: headers['webhook-id'],
      type: 'horn.blown',
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      actor: { kind: 'guild', id: player.guildId },
      data: { words },
    });
  }
  expect(() => new Webhook(newSecret()).verify(body, headers)).toThrow('No matching signature');
  await until(() => receiver.requests('/main').map(({ event }) => event.type)).toContain('guild.founded');
  expect(receiver.requests('/flaky')).toEqual([]);
});

test('a command that is refused sends nothing', async () => {
  await expect(player.horn.blow({ words: 'refused', refuse: true })).rejects.toMatchObject({ code: 'locked' });
  await player.horn.blow({ words: 'after' });
  await until(() => heard('/main', 'after')).toHaveLength(1);
  expect(heard('/main', 'refused')).toEqual([]);
});

test('an endpoint that hangs holds up no other, and a restart breaks its tries off and repeats them', async () => {
  receiver.answers['/slow'] = () => {};
  await player.horn.blow({ event: 'horn.dropped', times: 100 });
  await until(() => receiver.requests('/slow')).toHaveLength(64);
  await player.horn.blow({ words: 'meanwhile', times: 200 });
  await until(() => heard('/main', 'meanwhile')).toHaveLength(200);
  expect(await summary('slow')).toMatchObject({ queued: 100, retrying: 0 });

  delete receiver.answers['/slow'];
  await server.restart();
  await until(() => summary('slow')).toMatchObject({ queued: 0, retrying: 0 });
  expect(receiver.requests('/slow')).toHaveLength(164);
  expect(new Set(receiver.requests('/slow').map(({ event }) => event.id)).size).toBe(100);
});

test('a try ends at its timeout, and a redirect is a failure', async () => {
  const [late, moved] = await Promise.all([
    failOnce('impatient', () => {}),
    failOnce('moved', answer(307, { location: `${receiver.url}/elsewhere` })),
  ]);
  expect(late).toMatchObject({ status: null, error: 'No answer within 1 s', tries: 1 });
  expect(moved).toMatchObject({ status: 307, error: 'Redirects are not followed' });
  expect(receiver.requests('/elsewhere')).toEqual([]);
  for (const path of ['/impatient', '/moved']) delete receiver.answers[path];
  expect(await server.operator(retryAll)).toEqual({ deliveries: 2 });
  await until(() => receiver.requests('/moved')).toHaveLength(2);
});

test('Retry-After lengthens the pause', async () => {
  const { lastTryAt, nextTryAt } = await failOnce('busy', answer(429, { 'retry-after': '3600' }));
  expect(Date.parse(nextTryAt) - Date.parse(lastTryAt)).toBe(HOUR);
  delete receiver.answers['/busy'];
});

test('410 disables an endpoint, and its events wait until an operator sends them again', async () => {
  await failOnce('gone', answer(410));
  await server.operator(sendTest, { endpoint: 'gone' });
  await until(() => summary('gone')).toMatchObject({ disabled: true, queued: 1, retrying: 1 });
  await server.clock.jump(HOUR);
  expect(receiver.requests('/gone')).toHaveLength(1);
  delete receiver.answers['/gone'];
  await server.operator(retryAll, { endpoint: 'gone' });
  await until(() => summary('gone')).toMatchObject({ disabled: false, queued: 0, retrying: 0 });
  expect(receiver.requests('/gone')).toHaveLength(3);
});

test('ten tries under one id take three days, and then an operator with the role can send it again', async () => {
  let failure = await failOnce('flaky', answer(500));
  const [first, pauses] = [Date.parse(failure.lastTryAt), []];
  for (let tries = 2; failure.nextTryAt; tries++) {
    pauses.push(Date.parse(failure.nextTryAt) - Date.parse(failure.lastTryAt));
    await server.clock.jump(Math.max(0, Math.ceil(Date.parse(failure.nextTryAt) - server.clock.now)));
    await until(async () => ([failure] = await failures('flaky'))[0].tries).toBe(tries);
  }
  expect(pauses).toEqual(pauses.toSorted((a, b) => a - b));
  expect((Date.parse(failure.lastTryAt) - first) / DAY).toBeCloseTo(3.3, 0);
  expect(failure).toMatchObject({ status: 500, error: 'Internal Server Error', tries: 10 });
  expect(await summary('flaky')).toMatchObject({ retrying: 0, failed: 1 });

  delete receiver.answers['/flaky'];
  const as = async (role) =>
    operatorClient(server.url, (await server.operator(admin.createKey, { name: role, role })).token);
  const input = { id: failure.id, reason: 'It is back' };
  await expect((await as('viewer'))(retry, input)).rejects.toMatchObject({ code: 'forbidden' });
  await (
    await as('support')
  )(retry, input);
  await until(() => receiver.requests('/flaky')).toHaveLength(11);
  for (const { body, headers } of receiver.requests('/flaky'))
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ id: failure.eventId });
  await expect(server.operator(retry, input)).rejects.toMatchObject({ code: 'not_found' });
  const { items } = await server.operator(admin.listAudit, { target: 'flaky' });
  expect(items[0]).toMatchObject({ reason: 'It is back', details: { eventId: failure.eventId } });
});

test('a test server sends only to localhost, no secret, path or answer is shown, and a removed endpoint stays listed', async () => {
  const url = `${receiver.url.replace('//', '//user:private-password@')}/private-path`;
  receiver.answers['/private-path'] = (response) => response.destroy();
  const elsewhere = await startReceiver('127.0.0.2');
  onTestFinished(elsewhere.close);
  const real = { name: 'real', url: `${elsewhere.url}/real`, secret, events: ['horn.echoed'] };
  await server.restart(config({ name: 'dead', url, secret, events: ['horn.echoed'] }, real));
  expect(await failOnce('real', undefined)).toMatchObject({ error: 'A test server sends only to localhost' });
  expect(elsewhere.requests('/real')).toEqual([]);
  const dead = await failOnce('dead', undefined);
  expect(dead).toMatchObject({ status: null, error: 'The connection failed: ECONNRESET' });
  await failOnce('flaky', answer(400));
  const lists = [listEndpoints, listFailures, admin.listAudit, admin.listPlugins];
  const shown = JSON.stringify(await Promise.all(lists.map((list) => server.operator(list))));
  expect(shown).toContain(receiver.url);
  for (const hidden of ['private', secret.slice(6), oldSecret.slice(6)]) expect(shown).not.toContain(hidden);

  await server.restart(config());
  expect(await summary('dead')).toMatchObject({ origin: null, retrying: 1 });
  await expect(server.operator(retry, { id: dead.id })).rejects.toThrow('The config has no endpoint "dead".');
  await server.clock.jump(8 * DAY);
  expect(await summary('dead')).toBeUndefined();
});
