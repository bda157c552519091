import { expect, onTestFinished, test } from 'vitest';
import { signIn } from './support/client.js';
import { startCluster } from './support/server.js';

test(
  'friends hear that a guild has gone when its gateway is killed, and that it is back',
  { timeout: 240_000 },
  async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.close());
    const [doomed, other] = cluster.gateways().map((gateway) => ({ gateways: () => [gateway] }));
    const [player, friend] = [await signIn(doomed), await signIn(other)];
    await player.post('/v1/friends/requests', { guildId: friend.guildId });
    await friend.post(`/v1/friends/requests/${player.guildId}/accept`);
    const ear = await friend.socket();
    const heard = () => ear.pushes().flatMap(({ event, data }) => (event === 'friends.presence' ? data.online : []));
    await player.socket();
    await expect.poll(heard).toEqual([true]);

    await doomed.gateways()[0].stop('SIGKILL');
    await expect.poll(async () => (await friend.get('/v1/friends')).body.friends[0].online).toBe(false);
    await expect.poll(heard, { timeout: 40_000 }).toEqual([true, false]);
    await (await signIn(other, player.deviceId)).socket();
    await expect.poll(heard).toEqual([true, false, true]);
  },
);
