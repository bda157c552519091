import { mail, mailContract } from 'guildhall/server';
import { expect, test } from 'vitest';
import { HOUR, outcomes, players, repeated, serverForTest, walletOf } from '../../../test/support/plugins.js';

const { mailPlayer, mailEveryone } = mailContract.operations;

test('mail reaches its guild alone, or all that exist, and is claimed once and in time', async () => {
  const server = await serverForTest({ plugins: [mail] });
  const [player, other] = await players(server, 2);
  const { guildId } = player;
  async function send(operation, letter) {
    await server.operator(operation, { subject: 'A gift', reason: 'A test', ...letter });
    return (await player.mail.list()).mail[0].id;
  }
  const own = await send(mailPlayer, { guildId, attachments: { gems: 7 } });
  const expiresAt = new Date(server.clock.now + HOUR).toISOString();
  const expired = await send(mailPlayer, { guildId, attachments: { gems: 100 }, expiresAt });
  const toAll = await send(mailEveryone, { attachments: { 'item:hourglass': 1 } });
  await server.clock.advance(HOUR);
  const late = await server.player();

  const claim = (who, id) => who.mail.claim({ id });
  await player.mail.markRead({ id: toAll });
  expect(await outcomes(repeated(20, () => claim(player, own)))).toEqual({ accepted: 1, already_claimed: 19 });
  expect(await outcomes([claim(other, own), claim(player, expired), claim(late, toAll)])).toEqual({ not_found: 3 });
  expect((await claim(other, toAll)).rewards).toEqual({ 'item:hourglass': 1 });
  expect(await player.mail.list({ limit: 1 })).toMatchObject({
    mail: [{ id: toAll, read: true, claimed: false }],
    next: toAll,
  });
  expect(await player.mail.list({ before: toAll })).toMatchObject({ mail: [{ id: own, claimed: true }], next: null });
  expect((await walletOf(player)).gems).toBe(7);
});
