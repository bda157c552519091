// Steam is played by a stand-in for ISteamUserAuth/AuthenticateUserTicket.
import { randomBytes } from 'node:crypto';
import { Guildhall } from 'guildhall/client';
import { defineConfig, standardPlugins, steamContract } from 'guildhall/server';
import { startServer } from 'guildhall/testing';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { refusalOf, shareServer } from '../../../test/support/plugins.js';
import { startStandIn } from '../../../bench/src/stand-ins/service.js';

const [APP_ID, KEY] = [480, randomBytes(16).toString('hex')];
const config = defineConfig({ plugins: standardPlugins });
const tickets = new Map();

const steam = await startStandIn(({ path, query, headers }) => {
  if (path !== '/ISteamUserAuth/AuthenticateUserTicket/v1/') return [404, '<html>Not Found</html>'];
  if (headers['x-webapi-key'] !== KEY) return [403, '<html>Forbidden</html>'];
  const error = (errorcode, errordesc) => [200, { response: { error: { errorcode, errordesc } } }];
  const { appId, identity, reply, ...params } = tickets.get(query.ticket) ?? {};
  if (reply) return reply;
  if (!appId || (query.identity && query.identity !== identity)) return error(101, 'Invalid ticket');
  return `${appId}` === query.appid ? [200, { response: { params } }] : error(102, 'Ticket for other app');
});
afterAll(() => steam.close());

const envWith = (more) => ({
  GUILDHALL_STEAM: JSON.stringify({ appId: APP_ID, key: KEY, apiUrl: steam.url, ...more }),
});

let lastId = 76561198000000000n;
const newId = () => `${++lastId}`;

function ticketOf(steamid, more = {}) {
  const ticket = randomBytes(240).toString('hex');
  const params = { result: 'OK', steamid, ownersteamid: steamid, vacbanned: false, publisherbanned: false };
  tickets.set(ticket, { appId: APP_ID, identity: 'guildhall', ...params, ...more });
  return { ticket };
}

let server;
async function signIn(ticket) {
  const client = new Guildhall({ url: server.url, contracts: [steamContract], retrySeconds: 0 });
  await client.call('steam.signIn', ticket);
  return (await client.call('guild.get')).id;
}

describe('with the usual settings', () => {
  shareServer(config, (started) => (server = started), envWith());

  test('each Steam account has a guild of its own, even one that borrows the game', async () => {
    const [owner, borrower] = [newId(), newId()];
    const guildId = await signIn(ticketOf(owner));
    expect(await signIn(ticketOf(owner, { vacbanned: true }))).toBe(guildId);
    expect(await signIn(ticketOf(borrower, { ownersteamid: owner }))).not.toBe(guildId);
  });

  test('a linked account signs in to that guild, and to no second one', async () => {
    const [player, other, id] = [await server.player(), await server.player(), newId()];
    expect(await player.steam.link(ticketOf(id))).toMatchObject({ provider: 'steam', subject: id });
    expect(await signIn(ticketOf(id))).toBe(player.guildId);
    expect(await refusalOf(other.steam.link(ticketOf(id)))).toBe('409 identity_taken');
  });

  test.each([
    ['a ticket for another service', { identity: 'a-fan-site' }, '401 invalid_credentials'],
    ['a ticket for another game', { appId: 570 }, '401 invalid_credentials'],
    ['an unknown ticket', { appId: undefined }, '401 invalid_credentials'],
    ["a publisher's ban", { publisherbanned: true }, '403 forbidden'],
    ['an outage', { reply: [503, 'Busy'] }, '503 unavailable'],
    ['a refused key', { reply: [403, '<html>Forbidden</html>'] }, '503 unavailable'],
    ['a reply that names nobody', { reply: [200, { response: { params: { result: 'OK' } } }] }, '503 unavailable'],
  ])('%s makes no guild', async (_, more, refusal) => {
    const before = await server.database.guild.count();
    expect(await refusalOf(signIn(ticketOf(newId(), more)))).toBe(refusal);
    expect(await server.database.guild.count()).toBe(before);
  });

  test('a ticket that is not hexadecimal is refused as input', async () => {
    expect(await refusalOf(signIn({ ticket: 'FAAAAA==' }))).toBe('400 invalid_input');
  });
});

test('a game can refuse borrowed copies and VAC bans', async () => {
  server = await startServer(config, { env: envWith({ familySharing: false, refuseVacBanned: true }) });
  onTestFinished(() => server.close());
  expect(await refusalOf(signIn(ticketOf(newId())))).toBe('accepted');
  expect(await refusalOf(signIn(ticketOf(newId(), { ownersteamid: newId() })))).toBe('403 forbidden');
  expect(await refusalOf(signIn(ticketOf(newId(), { vacbanned: true })))).toBe('403 forbidden');
});

test('a wrong setting stops the start, and the message holds no secret', async () => {
  await expect(startServer(config, { env: envWith({ key: 'hunter2' }) })).rejects.toThrow(
    /^Plugin "steam": GUILDHALL_STEAM.key: must be a publisher Web API key, which has 32 hexadecimal digits$/,
  );
});
