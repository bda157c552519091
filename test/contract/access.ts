import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { deploymentOf, signIn } from '../support/client.js';
import { operatorWith, signInOperator } from '../support/operator.js';
import { ADMIN_PASSWORD } from '../support/server.js';

export function access(get) {
  test("every way in which an operator's access ends holds at once, on every gateway", async () => {
    const [admin, { guildId }] = await Promise.all([signInOperator(get()), signIn(get())]);
    const name = randomUUID();
    const { id } = (await admin.post('/operators', { name, password: ADMIN_PASSWORD, role: 'admin' })).body;
    const [leaving, staying] = await Promise.all([1, 2].map(() => signInOperator(get(), name)));
    const [revoked, kept] = await Promise.all([1, 2].map(() => staying.key('support')));

    let granted = 0;
    /** Each gateway is asked for a read and for a change. */
    async function expectEverywhere({ token }, read, change = read) {
      for (const gateway of get().gateways()) {
        const operator = operatorWith(deploymentOf(gateway), token);
        const grant = { guildId, goods: { gold: 1 }, reason: 'a test' };
        const replies = [await operator.get('/bans'), await operator.post('/grants', grant)];
        expect(replies.map(({ body }) => body.code ?? 'accepted')).toEqual([read, change]);
        if (change === 'accepted') granted++;
      }
    }
    // A gateway that remembered whom it had admitted would now have done so.
    for (const holder of [leaving, staying, revoked, kept]) await expectEverywhere(holder, 'accepted');

    await leaving.post('/auth/sign-out');
    await expectEverywhere(leaving, 'session_ended');
    const keyName = (await revoked.read('/auth/me')).name;
    const key = (await admin.read('/operators')).keys.find((one) => `key:${one.name}` === keyName);
    await admin.delete(`/keys/${key.id}`);
    await expectEverywhere(revoked, 'session_ended');
    for (const holder of [staying, kept]) await expectEverywhere(holder, 'accepted');

    await admin.put(`/operators/${id}`, { role: 'viewer' });
    for (const holder of [staying, kept]) await expectEverywhere(holder, 'accepted', 'forbidden');
    await admin.delete(`/operators/${id}`);
    for (const holder of [staying, kept]) await expectEverywhere(holder, 'session_ended');
    expect((await admin.read(`/players/${guildId}`)).guild.wallet.gold).toBe(200 + granted);
  });
}
