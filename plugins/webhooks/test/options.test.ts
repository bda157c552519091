import { randomBytes } from 'node:crypto';
import { Game, webhooks } from 'guildhall/server';
import { startServer } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { newSecret } from './receiver.js';

const good = { url: 'https://example.com/hooks', secret: newSecret(), events: ['guild.founded'] };
const withEndpoint = (changes) => webhooks({ endpoints: [{ ...good, ...changes }] });
const base64 = (bytes) => randomBytes(bytes).toString('base64');

test.each([
  [{ secret: undefined }, 'its secret is missing'],
  [{ secret: ' \n' }, 'its secret is missing'],
  [{ secret: 'correct-horse-battery-staple-correct-horse' }, 'must be "whsec_" and base64'],
  [{ secret: `whsec_${base64(32).slice(0, -3)}` }, 'must be "whsec_" and base64'],
  [{ secret: `whsec_${base64(16)}` }, '24 to 64 random bytes'],
  [{ secret: `whsec_${base64(65)}` }, '24 to 64 random bytes'],
  [{ secret: `whsec_${'A'.repeat(44)}` }, '24 to 64 random bytes'],
  [{ secret: `${newSecret()} undefined` }, 'must be "whsec_" and base64'],
  [{ url: undefined }, 'its URL is missing'],
  [{ url: 'example.com/token' }, 'a whole address'],
  [{ url: 'localhost:3000/token' }, 'a whole address'],
  [{ url: 'http://example.com/token' }, 'must use https'],
  [{ url: 'http://[2001:db8::1]/token' }, 'must use https'],
])('mistake %# is named, and its value is not repeated', (changes, cause) => {
  const mistakes = withEndpoint(changes).checkSettings();
  expect(mistakes).toEqual([expect.stringContaining(cause)]);
  for (const value of Object.values(changes)) if (value?.trim()) expect(mistakes[0]).not.toContain(value);
});

test('plain http will do on a private network, and a secret may end in a line break', () => {
  for (const host of ['localhost:3000', '127.0.0.1', '[::1]', '10.1.2.3', 'backend', 'api.default.svc.cluster.local'])
    expect(withEndpoint({ url: `http://${host}/`, secret: `${newSecret()}\r\n` }).checkSettings()).toEqual([]);
});

test('options that are wrong in any environment are refused at once', () => {
  expect(() => webhooks({})).toThrow('"endpoints", a "feed" or both');
  expect(() => withEndpoint({ events: [] })).toThrow('must name an event');
  expect(() => withEndpoint({ event: ['guild.founded'] })).toThrow('Unrecognized key: "event"');
  expect(() => webhooks({ endpoints: [good], retentionDays: 1 })).toThrow('at least 4');
  expect(() => new Game([withEndpoint({ events: ['guild.found'] })])).toThrow('there is no event "guild.found"');
  expect(() => new Game([webhooks({ feed: { events: ['shop.*'] } })])).toThrow('there is no event "shop.*"');
});

test('a server does not start without its secret, or with two endpoints of one name', async () => {
  const url = 'http://127.0.0.1/hooks';
  const plugin = webhooks({ endpoints: [{ ...good, url, secret: undefined }, ...Array(2).fill({ ...good, url })] });
  await expect(startServer({ plugins: [plugin] }, { env: { GUILDHALL_LOG_LEVEL: 'silent' } })).rejects.toThrow(
    /Plugin "webhooks": endpoints\[0\]: its secret is missing.*\n.*endpoints\[2\]: another endpoint is called "127.0.0.1"/,
  );
});
