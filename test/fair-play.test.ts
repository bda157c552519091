// What selling, revoking, deleting and the end of a season must not change.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit } from '../apps/meta/src/ledger/audit.js';
import { expectProblem, signIn } from './support/client.js';
import { standardGame } from './support/game.js';
import { delivered, give, times } from './support/gifts.js';
import { signInOperator } from './support/operator.js';
import { startOneProcess } from './support/server.js';

let server, operator;
beforeAll(async () => {
  server = await startOneProcess();
  operator = await signInOperator(server);
});
afterAll(async () => {
  const { problems } = await server.query((database) => audit(database, standardGame));
  await server.close();
  expect(problems).toEqual([]);
});

const sql = (text) => server.query((database) => database.$queryRawUnsafe(text));
const leave = (player) => player.delete(`/v1/guild/account?confirm=${player.guildId}`);
const arena = async (player) => (await player.get('/v1/arena')).body;
const attack = (player, { guildId }) => player.post('/v1/arena/battles', { opponentId: guildId });
const revoke = async ({ guildId }, goods) =>
  expect((await operator.post('/grants/revocations', { guildId, goods, reason: 'refunded' })).status).toBe(200);

async function defender(lineup?) {
  const player = await signIn(server);
  expect((await player.put('/v1/arena/defence', { lineup })).status).toBe(200);
  return player;
}

test('a defence fights without a relic that was revoked, and its last unit cannot be sold off', async () => {
  const [player, rival] = [await defender(), await signIn(server)];
  const [{ relicId }, ...others] = (await arena(player)).defence.units;
  await revoke(player, { [`relic:${relicId}`]: 1 });
  expect((await arena(player)).defence.units).toEqual(others);
  const { id } = (await attack(rival, player)).body;
  const [{ input }] = await sql(`SELECT input FROM battles WHERE id = '${id}'`);
  expect(JSON.parse(input).teams[1].units.map((unit) => unit.relicId)).toEqual(others.map((unit) => unit.relicId));

  const [last, kept] = others;
  await player.put('/v1/arena/defence', { lineup: [{ vesselId: last.vesselId }] });
  await player.put('/v1/roster/lineup', { lineup: [{ vesselId: kept.vesselId }] });
  expectProblem(await player.delete(`/v1/roster/${last.vesselId}`), 409, 'in_use');
  await revoke(player, { [`relic:${last.relicId}`]: 1 });
  expectProblem(await attack(rival, player), 409, 'no_opponent');
});

test('an artifact goes on one march, cannot be sold meanwhile, and sends the march home if it is revoked', async () => {
  const player = await signIn(server);
  await give(server, player, { 'artifact:war-drum': 1 });
  await player.put('/v1/roster/artifacts', { artifactIds: ['war-drum'] });
  const path = `/v1/worlds/${(await player.get('/v1/worlds')).body.worlds[0].id}`;
  await expect.poll(async () => (await player.post(`${path}/home`, {})).status).toBe(200);
  const [first, second, ...atHome] = (await player.get('/v1/roster')).body.lineup;
  for (const slot of [first, second])
    expect((await player.post(`${path}/marches`, { order: 'stay', lineup: [slot] })).status).toBe(200);
  const carried = async () =>
    (await sql(`SELECT document FROM world_objects WHERE document LIKE '%"ticket"%' ORDER BY id`)).map(
      ({ document }) => JSON.parse(document).team.artifactIds,
    );
  expect(await carried()).toEqual([['war-drum'], []]);
  await player.put('/v1/roster/lineup', { lineup: atHome });
  const { id } = (await player.post('/v1/battles', { encounterId: 'training-yard' })).body;
  expect((await sql(`SELECT input FROM battles WHERE id = '${id}'`))[0].input).not.toContain('war-drum');

  await player.put('/v1/roster/artifacts', { artifactIds: [] });
  expectProblem(await player.post('/v1/shop/sales', { asset: 'artifact:war-drum' }), 409, 'in_use');
  expect((await player.put('/v1/roster/artifacts', { artifactIds: ['war-drum'] })).status).toBe(200);
  await revoke(player, { 'artifact:war-drum': 1 });
  await expect.poll(carried, { timeout: 10_000 }).toEqual([[]]);
});

test('the treasury of an alliance whose last member is deleted leaves through the ledger', async () => {
  const player = await signIn(server);
  await give(server, player, { gold: 1000 });
  const { id } = (await player.post('/v1/alliances', { name: 'Last ones' })).body;
  await player.post(`/v1/alliances/${id}/donations`, { amounts: { gold: 50 } });
  await delivered(server);
  await leave(player);
  await delivered(server);
  expect(
    await sql(`SELECT reason, balance::int FROM ledger WHERE owner_id = '${id}' ORDER BY number DESC LIMIT 1`),
  ).toEqual([{ reason: 'alliance.writtenOff', balance: 0 }]);
});

test.each(['a', 'b'])('a guild that is deleted on side %s of a live duel loses it', async (side) => {
  const [a, b] = await times(2, () => signIn(server));
  const { id } = (await b.post('/v1/battles/challenges', { opponentId: a.guildId })).body;
  await a.post(`/v1/battles/challenges/${id}/accept`);
  await leave(side === 'a' ? a : b);
  await delivered(server);
  expect(await (side === 'a' ? b : a).outcome(id)).toMatchObject({ status: 'done', winner: side === 'a' ? 'b' : 'a' });
});

test('an arena attack counts for the defender though its attacker is deleted meanwhile', async () => {
  const [player, rival] = [await defender(), await signIn(server)];
  await rival.put('/v1/roster/lineup', { lineup: [{ vesselId: 'maelis' }] });
  const socket = await rival.socket();
  await Promise.all([
    socket.send('arena.attack', { opponentId: player.guildId }),
    socket.send('account.delete', { confirm: rival.guildId }),
  ]);
  await expect.poll(() => arena(player), { timeout: 10_000 }).toMatchObject({ rating: 1016, wins: 1 });
});

test('a season waits for a slow commit, and nothing moves its board afterwards', async () => {
  const [winner, loser] = [await signIn(server), await defender([{ vesselId: 'maelis' }])];
  const { season } = await arena(winner);
  await sql(`
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      PERFORM pg_sleep_until((SELECT ends_at + interval '0.8 seconds' FROM seasons WHERE number = NEW.season));
      RETURN NEW; END $$`);
  await sql(`
    CREATE TRIGGER stall BEFORE INSERT ON standings FOR EACH ROW
    WHEN (NEW.guild_id = '${winner.guildId}') EXECUTE FUNCTION stall()`);
  await sql(`UPDATE seasons SET ends_at = now() + interval '2 seconds'`);
  await attack(winner, loser);
  await expect.poll(async () => (await arena(loser)).season, { timeout: 15_000 }).toBe(season + 1);
  await delivered(server);

  const board = async () => (await loser.get(`/v1/arena/leaderboard?season=${season}`)).body.entries;
  const final = await board();
  const mailed = await sql(
    `SELECT guild_id AS "guildId", details -> 'rank' AS rank FROM mail WHERE details ? 'season'`,
  );
  expect(final.map(({ guildId }) => guildId)).toContain(winner.guildId);
  expect(new Set(mailed)).toEqual(new Set(final.map(({ guildId, rank }) => ({ guildId, rank }))));
  await leave(winner);
  expect(await board()).toEqual(
    final.map((entry) => (entry.guildId === winner.guildId ? { ...entry, name: '' } : entry)),
  );
});

test('a season that was opened by a clock a month ahead ends within its length', async () => {
  const { season, endsAt } = await arena(await signIn(server));
  await sql(`
    UPDATE seasons SET opened_at = opened_at + interval '28 days', ends_at = ends_at + interval '28 days'
    WHERE number = ${season}`);
  await expect
    .poll(() => sql(`SELECT ends_at FROM seasons WHERE number >= ${season}`), { timeout: 10_000 })
    .toEqual([{ ends_at: new Date(endsAt) }]);
});
