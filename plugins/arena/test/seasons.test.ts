import { arena, mail } from 'guildhall/server';
import { expect, test } from 'vitest';
import { advanceClock } from '#platform';
import { DAY, leave, serverForTest, walletOf } from '../../../test/support/plugins.js';
import { attack, weakDefender } from './support.js';

const SEASON = 14 * DAY;

async function start(plugins = [arena, mail]) {
  const server = await serverForTest({ plugins });
  return { server, winner: await server.player(), loser: await weakDefender(server) };
}

test('a season pays each rank once by mail, and the next begins afresh, in the same rhythm', async () => {
  const { server, winner, loser } = await start();
  await attack(winner, loser);
  const { endsAt } = await winner.arena.get();
  await server.clock.jump(3.5 * SEASON);
  expect(await winner.arena.get()).toMatchObject({
    season: 2,
    rating: 1000,
    rank: null,
    endsAt: new Date(Date.parse(endsAt) + 3 * SEASON).toISOString(),
  });
  await server.clock.advance(SEASON);
  expect([(await winner.mail.list()).mail, (await loser.mail.list()).mail]).toMatchObject([
    [{ details: { season: 1, rank: 1 }, attachments: { gems: 200 } }],
    [{ details: { season: 1, rank: 2 }, attachments: { gems: 100 } }],
  ]);
});

test('in a game without mail, a season pays at once', async () => {
  const { server, winner, loser } = await start([arena]);
  await attack(winner, loser);
  await server.clock.advance(SEASON);
  expect([await walletOf(winner), await walletOf(loser)]).toMatchObject([{ gems: 200 }, { gems: 100 }]);
});

test('a season waits for a slow commit, and nothing moves its board afterwards', async () => {
  const { server, winner, loser } = await start();
  const sql = (text) => server.database.$queryRawUnsafe(text);
  const someoneWaits = (condition) =>
    expect.poll(() => sql(`SELECT pid FROM pg_stat_activity WHERE ${condition}`)).not.toEqual([]);
  await sql('CREATE TABLE released (id int)');
  await sql(`
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      WHILE NOT EXISTS (SELECT FROM released) LOOP PERFORM pg_sleep(0.01); END LOOP;
      RETURN NEW; END $$`);
  await sql(`
    CREATE TRIGGER stall BEFORE INSERT ON standings FOR EACH ROW
    WHEN (NEW.guild_id = '${winner.guildId}') EXECUTE FUNCTION stall()`);
  const battle = attack(winner, loser);
  await someoneWaits(`wait_event = 'PgSleep'`);
  // The test server's clock would wait for the commit.
  advanceClock(SEASON);
  const standing = loser.arena.get();
  await someoneWaits(`wait_event_type = 'Lock'`);
  await sql('INSERT INTO released VALUES (1)');
  expect([await standing, await battle]).toMatchObject([{ season: 2 }, { status: 'done' }]);
  await server.settle();

  const board = async () => (await loser.arena.leaderboard({ season: 1 })).entries;
  const final = await board();
  const mailed = await sql(`SELECT guild_id AS "guildId", details -> 'rank' AS rank FROM mail`);
  const winnerId = winner.guildId;
  expect(final.map(({ guildId }) => guildId)).toContain(winnerId);
  expect(new Set(mailed)).toEqual(new Set(final.map(({ guildId, rank }) => ({ guildId, rank }))));
  await leave(winner);
  expect(await board()).toEqual(final.map((entry) => (entry.guildId === winnerId ? { ...entry, name: '' } : entry)));
});

test('a season that was opened by a clock a month ahead ends within its length', async () => {
  const { server, winner } = await start();
  const { endsAt } = await winner.arena.get();
  await server.clock.jump(2 * SEASON + DAY);
  await server.clock.reset();
  expect(await winner.arena.get()).toMatchObject({ season: 2, endsAt });
  expect(await server.database.season.findMany({ where: { closed: false } })).toMatchObject([
    { endsAt: new Date(endsAt) },
  ]);
});
