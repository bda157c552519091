import { randomUUID } from 'node:crypto';
import { alliances } from 'guildhall/server';
import { expect, test } from 'vitest';
import { uniqueName } from '../../../test/support/names.js';
import { withoutBrakes } from '../../../test/support/operator.js';
import {
  DAY,
  exportOf,
  leave,
  outcomes,
  players,
  pushesTo,
  refusalOf,
  shareServer,
  walletOf,
} from '../../../test/support/plugins.js';

let server;
shareServer({ content: withoutBrakes(), plugins: [alliances] }, (started) => (server = started));

/** `ask` calls one of the alliance's operations. */
async function alliance(size, fields = {}) {
  const [leader, ...members] = await players(server, size);
  const { id: allianceId } = await leader.alliances.create({ name: uniqueName(), open: true, ...fields });
  const ask = (player, name, input = {}, options?) => player.alliances[name]({ allianceId, ...input }, options);
  for (const member of members) expect(await ask(member, 'join')).toEqual({ status: 'member' });
  return { allianceId, leader, members, ask };
}

const idOf = ({ guildId }) => ({ guildId });

test('of 200 applicants for the last seat, one gets it', async () => {
  const { leader, ask } = await alliance(49);
  const applicants = await players(server, 200);
  expect(await outcomes(applicants.map((player) => ask(player, 'join')))).toEqual({ accepted: 1, alliance_full: 199 });
  expect(await ask(leader, 'get')).toMatchObject({ memberCount: 50, members: { length: 50 } });
});

test('a closed alliance takes those that it accepts or invites', async () => {
  const { allianceId, leader, ask } = await alliance(1, { open: false });
  const [applicant, guest, refused] = await players(server, 3);
  const applications = await pushesTo(leader, 'alliance.application');
  const changes = await pushesTo(guest, 'alliance.changed');
  for (const player of [applicant, refused]) expect((await ask(player, 'join')).status).toBe('applied');
  await expect.poll(() => applications).toMatchObject([idOf(applicant), idOf(refused)]);
  expect(await refusalOf(ask(applicant, 'invite', idOf(applicant)))).toBe('403 forbidden');
  expect((await ask(leader, 'invite', idOf(applicant))).status).toBe('member');
  expect((await ask(leader, 'invite', idOf(guest))).status).toBe('invited');
  await ask(leader, 'dropRequest', idOf(refused));
  expect((await ask(leader, 'requests')).requests).toMatchObject([{ ...idOf(guest), kind: 'invitation' }]);
  expect(await guest.alliances.mine()).toEqual({ allianceId: null, requests: [{ allianceId, kind: 'invitation' }] });
  expect((await ask(guest, 'join')).status).toBe('member');
  await expect.poll(() => changes).toMatchObject([{ status: 'invited' }, { status: 'member' }]);
  expect(await guest.alliances.mine()).toEqual({ allianceId, requests: [] });
  expect(await refusalOf(guest.alliances.join({ allianceId: randomUUID() }))).toBe('404 not_found');
});

test('nobody acts above their rank, or gives a permission that they lack', async () => {
  const { leader, members, ask } = await alliance(4);
  const [steward, officer, plain] = members;
  const assign = (by, member, roleId) => ask(by, 'assignRole', { ...idOf(member), roleId });
  const define = (by, roleId, rank, ...permissions) => ask(by, 'putRole', { roleId, name: roleId, rank, permissions });
  await define(leader, 'steward', 40, 'roles', 'kick');
  await define(leader, 'banker', 10, 'treasury');
  await assign(leader, steward, 'steward');
  await assign(leader, officer, 'officer');
  const refusals = [
    define(steward, 'steward', 39, 'roles'),
    define(steward, 'thief', 1, 'treasury'),
    assign(steward, plain, 'banker'),
    assign(steward, officer, 'member'),
    ask(steward, 'kick', idOf(officer)),
    ask(officer, 'kick', idOf(leader)),
    ask(plain, 'update', { open: false }),
    ask(officer, 'passLeadership', idOf(officer)),
    ask(officer, 'grant', { ...idOf(officer), amounts: { gold: 1 } }),
    ask(leader, 'deleteRole', { roleId: 'member' }),
  ];
  expect(await outcomes(refusals)).toEqual({ forbidden: refusals.length });
  await ask(steward, 'kick', idOf(plain));
  await ask(leader, 'deleteRole', { roleId: 'steward' });
  expect((await ask(leader, 'get')).members.map(({ roleId }) => roleId)).toEqual(['member', 'member', 'officer']);
});

test('the leader is succeeded, and the last to leave takes the treasury and frees the name', async () => {
  const { leader, members, ask } = await alliance(3, { name: 'Mayflies' });
  const [elder, officer] = members;
  const grant = (member, gold) => ask(officer, 'grant', { ...idOf(member), amounts: { gold } });
  await ask(leader, 'assignRole', { ...idOf(officer), roleId: 'officer' });
  await ask(leader, 'donate', { amounts: { gold: 70 } });
  await server.settle();
  await ask(leader, 'leave');
  expect((await ask(elder, 'get')).leaderId).toBe(officer.guildId);
  await grant(officer, 20);
  expect(await refusalOf(grant(elder, 51))).toBe('409 insufficient_holdings');
  expect((await ask(elder, 'ledger')).entries).toMatchObject([
    { amount: -20, balance: 50 },
    { reference: leader.guildId },
  ]);
  await ask(officer, 'leave');
  const depart = () => refusalOf(ask(elder, 'leave', {}, { idempotencyKey: 'k' }));
  expect([await depart(), await depart()]).toEqual(['accepted', 'accepted']);
  await server.settle();
  expect([await walletOf(officer), await walletOf(elder)]).toMatchObject([{ gold: 220 }, { gold: 250 }]);
  expect(await refusalOf(ask(elder, 'join'))).toBe('404 not_found');
  expect((await elder.alliances.create({ name: 'Mayflies' })).name).toBe('Mayflies');
});

test('the treasury of an alliance whose last member is deleted leaves through the ledger', async () => {
  const { allianceId: ownerId, leader, ask } = await alliance(1);
  await ask(leader, 'donate', { amounts: { gold: 50 } });
  await server.settle();
  await leave(leader);
  await server.settle();
  const last = await server.database.ledgerEntry.findFirst({ where: { ownerId }, orderBy: { number: 'desc' } });
  expect([last.reason, Number(last.balance)]).toEqual(['alliance.writtenOff', 0]);
});

test('a guild that was kicked must apply for a day, even to an open alliance', async () => {
  const { leader, members, ask } = await alliance(4);
  const [waits, forgiven, leaver] = members;
  for (const member of [waits, forgiven]) await ask(leader, 'kick', idOf(member));
  await ask(leaver, 'leave');
  const join = async (player) => (await ask(player, 'join')).status;
  expect([await join(waits), await join(forgiven), await join(leaver)]).toEqual(['applied', 'applied', 'member']);
  expect((await ask(leader, 'invite', idOf(forgiven))).status).toBe('member');
  await ask(forgiven, 'leave');
  expect(await join(forgiven)).toBe('member');
  await server.clock.jump(DAY);
  expect(await join(waits)).toBe('member');
});

test('a ban keeps a guild out until it is lifted, and is exported and erased with it', async () => {
  const { allianceId, leader, members, ask } = await alliance(3);
  const [[officer, pest], [guest]] = [members, await players(server, 1)];
  expect(await outcomes([ask(pest, 'ban', idOf(guest)), ask(pest, 'bans')])).toEqual({ forbidden: 2 });
  await ask(leader, 'assignRole', { ...idOf(officer), roleId: 'officer' });
  await ask(officer, 'invite', idOf(guest));
  const ban = (guild) => ask(officer, 'ban', idOf(guild));
  expect(await outcomes([leader, officer, { guildId: randomUUID() }].map(ban))).toEqual({ forbidden: 2, not_found: 1 });
  for (const player of [pest, pest, guest]) await ban(player);
  await server.clock.jump(30 * DAY);
  const attempts = [ask(pest, 'join'), ask(guest, 'join'), ask(leader, 'invite', idOf(pest))];
  expect(await outcomes(attempts)).toEqual({ forbidden: 3 });
  expect([(await ask(leader, 'get')).memberCount, (await ask(leader, 'requests')).requests]).toEqual([2, []]);
  expect((await ask(leader, 'bans')).bans).toMatchObject([idOf(guest), idOf(pest)]);

  await ask(leader, 'unban', idOf(pest));
  expect([(await ask(pest, 'join')).status, await refusalOf(ask(leader, 'unban', idOf(pest)))]).toEqual([
    'member',
    '404 not_found',
  ]);
  expect((await exportOf(guest)).allianceBans).toMatchObject([{ allianceId, kind: 'ban' }]);
  await leave(guest);
  await server.settle();
  expect((await ask(leader, 'bans')).bans).toEqual([]);
});
