import { expect, test } from 'vitest';
import { signIn } from '../support/client.js';
import { startRedis } from '../support/redis.js';
import { startCluster } from '../support/server.js';
import { contract } from './suite.js';
import { isLongRun } from '../support/long.js';

function faults(get) {
  test('while Redis is gone, battles are accepted; when an empty one comes, they settle and are pushed', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    await get().redis.close();
    const { status, body } = await player.post('/v1/battles', { encounterId: 'training-yard' });
    expect(status).toBe(202);
    get().redis = await startRedis({ port: get().redis.port });
    expect(await socket.pushed(1)).toMatchObject([{ seq: 1, data: { id: body.id, status: 'done' } }]);
  });
}

// The walk tries input, which both forms check with the same code. So here it is for a long run.
contract(startCluster, faults, { walksRoutes: isLongRun });
