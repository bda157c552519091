import { expect, test } from 'vitest';
import { signIn } from '../support/client.js';

export function presence(get) {
  test("a friend hears of a guild's first socket and of its last, whichever gateways they are on", async () => {
    const [player, friend] = [await signIn(get()), await signIn(get())];
    await player.post('/v1/friends/requests', { guildId: friend.guildId });
    await friend.post(`/v1/friends/requests/${player.guildId}/accept`);
    const ear = await friend.socket();
    const heard = () => ear.pushes().flatMap(({ event, data }) => (event === 'friends.presence' ? data.online : []));
    const isOnline = async () => (await friend.get('/v1/friends')).body.friends[0].online;
    // Each goes to the next gateway.
    const [phone, tablet] = [await player.socket(), await player.socket()];
    await expect.poll(heard).toEqual([true]);
    phone.ws.close();
    await phone.closed;
    expect(await isOnline()).toBe(true);
    tablet.ws.terminate();
    await expect.poll(heard, { timeout: 10_000 }).toEqual([true, false]);
    expect(await isOnline()).toBe(false);
  });
}
