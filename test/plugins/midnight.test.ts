// A thousand guilds for each step of GUILDHALL_TEST_DEPTH, so that a depth of 1000 makes a million.
import { startServer } from 'guildhall/testing';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { fight, HOUR, repeated } from '../support/plugins.js';

const GUILDS = 1000 * Number(process.env.GUILDHALL_TEST_DEPTH ?? 1);
const BATCH = 20_000;

test(`${GUILDS} guilds with rewards waiting pass midnight and the daily reset, and none is written`, async ({
  onTestFinished,
}) => {
  const server = await startServer({});
  onTestFinished(() => server.close());
  const wednesday = DateTime.now().setZone('Europe/Berlin').plus({ weeks: 1 }).set({ weekday: 3, hour: 22 });
  await server.clock.jump(wednesday.toMillis() - server.clock.now);

  const player = await server.player({ goods: { gold: 1000 } });
  await player.logins.claim({ id: (await player.logins.list()).calendars[0].id });
  await Promise.all(repeated(12, () => fight(player)));
  await player.shop.buy({ shopId: 'market', offerId: 'relic-chest', quantity: 4 });
  await server.settle();
  const { database } = server;
  // In parts, since the server's connections limit how long a statement may take.
  for (let stored = 1; stored < GUILDS; stored += BATCH) {
    await database.$executeRaw`
      INSERT INTO guilds (id, name, slug, document)
      SELECT gen_random_uuid(), name, slug, document FROM guilds, generate_series(1, ${Math.min(BATCH, GUILDS - stored)}::int)
      WHERE id = ${player.guildId}::uuid`;
  }
  await database.$executeRaw`ANALYZE guilds (id, slug)`;
  const [{ timers }] = await database.$queryRaw`SELECT document -> 'timers' AS timers FROM guilds LIMIT 1`;
  expect(timers[0].at).toBeLessThan(server.clock.now + 8 * HOUR);

  const rows = () => database.$queryRaw`
    SELECT (SELECT max(xmin::text::bigint) FROM guilds) AS written, (SELECT count(*) FROM mail) AS mail,
      (SELECT count(*) FROM ledger) AS ledger, (SELECT count(*) FROM outbox WHERE receiver_kind = 'guild') AS messages`;
  const before = await rows();
  await server.clock.advance(8 * HOUR);
  expect(await rows()).toEqual(before);
  expect((await player.mail.list()).mail).not.toEqual([]);
}, 900_000);
