// Small plugins are written here as a studio writes them, on the public entry points alone.
import { z } from 'guildhall/contract';
import { admin, startServer } from 'guildhall/testing';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
/** These tests make plugins fail on purpose. */
const QUIET = { env: { GUILDHALL_LOG_LEVEL: 'silent' } };

const operation =
  (method) =>
  (path, input = {}, more = {}) => ({
    summary: path,
    method,
    path: `/v1/${path}`,
    input: z.strictObject(input),
    output: z.looseObject({}),
    ...more,
  });
export const get = operation('GET');
export const post = operation('POST');

async function closeAudited(server) {
  const { problems } = await server.audit().finally(() => server.close());
  expect(problems).toEqual([]);
}

/** A server for one test, after which its books must be in order. */
export async function serverForTest(config) {
  const server = await startServer(config, QUIET);
  onTestFinished(() => closeAudited(server));
  return server;
}

/** The same for a whole file or `describe`. */
export function shareServer(config, adopt, env = {}) {
  let server;
  beforeAll(async () => void adopt((server = await startServer(config, { env: { ...QUIET.env, ...env } }))));
  afterAll(() => server && closeAudited(server));
}

export const codeOf = (call) =>
  call.then(
    () => 'accepted',
    (problem) => problem.code,
  );

export const walletOf = async (player) => (await player.guild.get()).wallet;

export const parkedFor = async (server, { guildId }) =>
  (await server.operator(admin.listParked, { limit: 200 })).items.filter(({ receiverId }) => receiverId === guildId);

export async function fight(player, encounterId = 'training-yard') {
  return player.outcome((await player.battles.start({ encounterId })).id);
}

/** A player's whole export, by section. */
export async function exportOf(player) {
  const sections = {};
  for await (const { section, records } of player.pages('account.export')) (sections[section] ??= []).push(...records);
  return sections;
}

export const leave = (player) => player.account.delete({ confirm: player.guildId });

/** Such as `409 in_use`. */
export const refusalOf = (call) =>
  call.then(
    () => 'accepted',
    ({ status, code }) => `${status} ${code}`,
  );

/** How often each outcome occurs among these calls. */
export async function outcomes(calls) {
  const counts = {};
  for (const code of await Promise.all(calls.map(codeOf))) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}

export const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const players = (server, count) => Promise.all(repeated(count, () => server.player()));

/** Opens the player's socket, and gives the list into which these pushes will come. */
export async function pushesTo(player, push) {
  const pushes = [];
  player.on(push, (data) => pushes.push(data));
  await player.connect();
  return pushes;
}

export const revoke = (server, { guildId }, goods) =>
  server.operator(admin.revoke, { guildId, goods, reason: 'A refund' });

/** The two sides of a battle, as they were frozen. */
export const teamsOf = async (server, { id }) =>
  JSON.parse((await server.database.battle.findUnique({ where: { id } })).input).teams;

/** Moves the clock to this far into the next period, so that no period ends by chance in the middle of a test. */
export const jumpInto = (server, periodMs, offsetMs) =>
  server.clock.jump(periodMs + offsetMs - (server.clock.now % periodMs));
