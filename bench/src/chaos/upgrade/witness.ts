// A guild that plays only before the upgrade. Whatever the old version answered it, the new one must answer too.
import { deepStrictEqual, ok } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Ask } from '#client/operator';
import { mailContract } from '#plugins';
import { admin } from '#protocol/admin';
import { until } from '../until.js';
import { type Caller, callerAt, newPlayer } from './caller.js';

/** The part of an answer that the old one had too, since a new version may add fields. */
function partLike(old: unknown, answer: unknown): unknown {
  if (typeof old !== 'object' || typeof answer !== 'object' || !old || !answer) return answer;
  if (Array.isArray(answer)) return answer.map((item, index) => partLike((old as unknown[])[index], item));
  return Object.fromEntries(
    Object.entries(old).map(([key, value]) => [key, partLike(value, (answer as Record<string, unknown>)[key])]),
  );
}

/** A request, as it can be made again, and what it was answered. */
interface Exchange {
  readonly name: string;
  readonly repeat: () => Promise<unknown>;
  readonly answer: unknown;
}

async function compare(exchanges: Exchange[]): Promise<string> {
  const differing = [];
  for (const { name, repeat, answer } of exchanges) {
    const now = partLike(answer, await repeat().catch(String));
    if (!isDeepStrictEqual(now, answer)) differing.push({ name, before: answer, now });
  }
  ok(differing.length === 0, JSON.stringify(differing));
  return exchanges.map(({ name }) => name).join(', ');
}

function recording(call: Caller, exchanges: Exchange[]): Caller {
  return async (name, input) => {
    const key = randomUUID();
    const repeat = () => call(name, input, key);
    const answer = await repeat();
    exchanges.push({ name, repeat, answer });
    return answer;
  };
}

export async function witness(url: string, operator: Ask, worldId: string) {
  const { call, guildId, deviceId, refreshToken } = await newPlayer(url);
  const [changes, reads]: [Exchange[], Exchange[]] = [[], []];
  const [change, read] = [recording(call, changes), recording(call, reads)];
  const login = { email: 'witness@example.com', password: randomUUID() };

  const [grant, grantKey] = [{ guildId, goods: { gold: 500 }, reason: 'A test' }, randomUUID()];
  const repeatGrant = () => operator(admin.grant, grant, grantKey);
  changes.push({ name: "an operator's grant", repeat: repeatGrant, answer: await repeatGrant() });
  await call('account.linkEmail', login);
  await change('guild.rename', { name: 'The Witnesses' });
  await change('saves.put', { key: 'slot', value: { text: 'é😀' } });
  await change('shop.buy', { shopId: 'market', offerId: 'relic-chest' });
  const { id: allianceId } = await change('alliances.create', { name: 'Old Guard', open: false });
  await change('alliances.donate', { allianceId, amounts: { gold: 30 } });
  await change('alliances.update', { allianceId, description: 'Since the start' });
  // A chat's keys stay behind with its alliance, as CHANGELOG.md says.
  await call('chat.say', { allianceId, text: 'Before the upgrade' });
  await operator(mailContract.operations.mailPlayer, {
    guildId,
    subject: 'A gift',
    attachments: { gems: 5 },
    reason: 'A test',
  });
  await change('mail.claim', { id: (await until('mail', async () => (await call('mail.list', {})).mail[0])).id });
  for (const encounterId of ['training-yard', 'tactics-drill']) {
    const { id } = await change('battles.start', { encounterId });
    await until('a battle', async () => (await call('battles.get', { id, wait: 1 })).status === 'done');
    await read('battles.replay', { id });
  }
  const { id } = await change('battles.start', { encounterId: 'tactics-drill', live: true });
  await change('live.command', { id, command: { type: 'surrender' } });
  await until('a live battle', async () => (await call('battles.get', { id, wait: 1 })).status === 'done');
  const { x, y } = await change('worlds.join', { worldId });
  const { id: marchId } = await change('marches.send', { worldId, order: 'move', x, y });
  await change('marches.order', { worldId, marchId, order: 'recall' });
  await until('the march to end', async () => (await call('guild.get', {})).roster.every(({ away }) => !away));
  await until('the donation', async () => (await call('alliances.ledger', { allianceId })).entries[0]);
  for (const name of ['guild.get', 'guild.ledger', 'battles.list', 'mail.list'] as const) await read(name, {});
  for (const name of ['alliances.get', 'alliances.ledger', 'chat.list'] as const) await read(name, { allianceId });
  await read('saves.get', { key: 'slot' });

  return {
    // These come first, so that a change that was made again would show in the reads.
    'A repeat under an old idempotency key gets its first answer': () => compare(changes),
    'An old access token reads the same holdings, history and replays': () => compare(reads),
    async 'The refresh token, the device and the password still sign in'() {
      const anonymous = callerAt(url);
      const sessions = [
        await anonymous('auth.refresh', { refreshToken }),
        await anonymous('auth.device', { deviceId }),
        await anonymous('auth.email', login),
      ];
      for (const session of sessions) deepStrictEqual(session.guildId, guildId);
      const { identities } = await call('account.identities', {});
      ok(
        identities.some(({ verified }) => verified),
        'The address is not verified.',
      );
      return 'to the same guild, whose address is now verified';
    },
  };
}
