import { expect, test } from 'vitest';
import { signIn } from '../support/client.js';
import { signInOperator } from '../support/operator.js';
import { startRedis } from '../support/redis.js';
import { startCluster } from '../support/server.js';
import { contract } from './suite.js';

function faults(get) {
  test('while Redis is gone, battles are accepted and the queues say so; when an empty one comes, they settle and are pushed', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const admin = await signInOperator(get());
    const queues = async () => (await admin.read('/queues')).queues;
    await get().redis.close();
    const { status, body } = await player.post('/v1/battles', { encounterId: 'training-yard' });
    expect(status).toBe(202);
    // What waits is counted in PostgreSQL, so operators see it all the same.
    expect(await queues()).toMatchObject([
      { name: 'battles', battles: 1, oldestAt: body.createdAt, jobs: null },
      { name: 'lab', jobs: null },
    ]);
    for (const path of ['/queues/parked', '/battles?status=failed', '/players', `/players/${player.guildId}`])
      expect([path, (await admin.get(path)).status]).toEqual([path, 200]);
    get().redis = await startRedis({ port: get().redis.port });
    expect(await socket.pushed(1)).toMatchObject([{ seq: 1, data: { id: body.id, status: 'done' } }]);
    await expect.poll(queues).toMatchObject([{ battles: 0, oldestAt: null, jobs: { waiting: 0 } }, { name: 'lab' }]);
  });
}

contract(startCluster, faults);
