import { mail } from 'guildhall/server';
import { expect, test } from 'vitest';
import { DAY, MINUTE, serverForTest } from '../../../test/support/plugins.js';

test('mail to all that was dated in the future stops reaching new guilds', async () => {
  const server = await serverForTest({ plugins: [mail] });
  await server.database.mail.create({
    data: { subject: 'Early', body: '', details: {}, attachments: {}, sentAt: new Date(Date.now() + 30 * DAY) },
  });
  const inboxOf = async (player) => (await player.call('mail.list')).mail.map(({ subject }) => subject);
  const old = await server.player();
  await server.clock.advance(MINUTE);
  await server.clock.advance(1000);
  expect(await inboxOf(await server.player())).toEqual([]);
  expect(await inboxOf(old)).toEqual(['Early']);
});
