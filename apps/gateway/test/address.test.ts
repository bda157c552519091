import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { addressOf } from '../src/limits/address.js';
import { ConnectionLimit, limitSilentConnections } from '../src/limits/connection-limit.js';

const from = (forwarded, proxies = 1) =>
  addressOf({ headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '::ffff:10.0.0.1' } }, proxies);

test.each([
  [
    '203.0.113.7',
    [
      '203.0.113.7',
      '203.0.113.7:51234',
      '::ffff:203.0.113.7',
      '[::ffff:203.0.113.7]:80',
      '::ffff:203.0.113.7:51234',
      '1.1.1.1,  203.0.113.7:9 ',
    ],
  ],
  [
    '2001:db8:0:1::/64',
    [
      '2001:db8:0:1::7',
      '[2001:db8:0:1::7]',
      '[2001:DB8:0:1::7]:443',
      '2001:db8:0:1::7:51234',
      '2001:0db8:0000:0001:a:b:c:d',
      '2001:db8:0:1:a:b:c:d:443',
    ],
  ],
  ['10.0.0.1', [undefined, '', 'unknown', 'unknown:1', '[', '300.1.1.1:80']],
])('every form of %s counts as one address', (address, forms) => {
  expect(forms.map((form) => from(form))).toEqual(forms.map(() => address));
});

test('only what our own proxies appended is believed', () => {
  expect([0, 1, 2, 3].map((proxies) => from('1.1.1.1:1, 2.2.2.2:2', proxies))).toEqual([
    '10.0.0.1',
    '2.2.2.2',
    '1.1.1.1',
    '10.0.0.1',
  ]);
});

test('a connection counts against its address until it sends a request or closes', async () => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  limitSilentConnections(server, new ConnectionLimit('silent connections', 1));
  await once(server, 'listening');
  async function open() {
    const client = connect(server.address().port, '127.0.0.1');
    const [accepted] = await once(server, 'connection');
    return { client, accepted };
  }
  const ask = async ({ client }) => (
    client.write('GET / HTTP/1.1\r\nhost: a\r\n\r\n'),
    String(await once(client, 'data'))
  );

  const first = await open();
  expect(await text((await open()).client)).toMatch(/^HTTP\/1.1 429 .*retry-after: 1.*too_many_pending/s);
  expect(await ask(first)).toMatch(/^HTTP\/1.1 200/);
  const second = await open();
  second.client.destroy();
  await once(second.accepted, 'close');
  expect(await ask(await open())).toMatch(/^HTTP\/1.1 200/);
});
