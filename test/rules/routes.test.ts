// Walks every route in /openapi.json: first so that it succeeds, and then with junk. A long run sends twice the junk,
// times GUILDHALL_TEST_DEPTH.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Dice } from '#bots';
import { startServices } from '../../bench/src/stand-ins/outside.js';
import { audit } from '../support/audit.js';
import { openSocket, signIn } from '../support/client.js';
import { isLongRun } from '../support/long.js';
import { signInOperator, withoutBrakes } from '../support/operator.js';
import { startCluster, temporaryFolder, UNLIMITED } from '../support/server.js';
import { startTestDeployment } from '../support/test-deployment.js';
import { operatorOf, playerOf } from '../support/walk/callers.js';
import { DETOUR_FILES, takeDetours } from '../support/walk/detours.js';
import { Inputs } from '../support/walk/inputs.js';
import { overRest, overSocket, readRoutes } from '../support/walk/routes.js';
import { takeTour } from '../support/walk/tour.js';
import { byName, DEPTH, Walk } from '../support/walk/walk.js';

/** Only these never succeed here. They get junk all the same. */
const OUT_OF_REACH = {
  'wars.buildCamp': 'It needs a captured camp, as in test/contract/world-siege.ts.',
  'wars.declare': 'It needs a built camp, as in test/contract/world-siege.ts.',
  'admin.logins.restoreStreak': 'It needs days without a login, as in plugins/logins/test.',
};
const SLOW = { timeout: 180_000 * DEPTH };

const isOperators = ({ op }) => op.startsWith('admin.');

async function cluster(env, content) {
  const deployment = await startCluster(env, ['--content', content]);
  return { ...deployment, audit: () => audit(deployment) };
}

// The walk tries input, which every form of deployment checks with the same code. So the cluster is for a long run.
describe.each(Object.entries({ 'one process': startTestDeployment, ...(isLongRun && { cluster }) }))(
  '%s',
  (_, start) => {
    const pack = withoutBrakes(DETOUR_FILES);
    let services, deployment, described;
    beforeAll(async () => {
      services = await startServices(temporaryFolder());
      deployment = await start({ ...UNLIMITED, ...services.env }, pack);
      described = await readRoutes(deployment);
    });
    afterAll(async () => {
      await deployment?.close();
      services?.close();
    });

    test('only routes under an auth are open; the others refuse the signed-out, and a player at an operator’s route', async () => {
      const { routes, schemas } = described;
      expect(new Set(routes.map(({ op }) => op))).toEqual(new Set(byName.keys()));
      const [inputs, socket] = [new Inputs(new Dice('signed out'), schemas), await openSocket(deployment)];
      const { accessToken } = await signIn(deployment);
      for (const route of routes) {
        if (!route.caller) {
          expect(route.path).toContain('/auth/');
          continue;
        }
        // Not valid, so that the refusal is seen to come before any check of the input.
        const input = { ...inputs.make(route.op, route.input, 0), unknown: 1 };
        const replies = [await overRest(deployment, route, input), await overRest(deployment, route, input, 'forged')];
        const asPlayer = () => overRest(deployment, route, input, accessToken);
        replies.push(await (route.caller === 'player' ? overSocket(socket, route, input) : asPlayer()));
        for (const { error } of replies)
          expect([route.op, error?.code, error?.status]).toEqual([route.op, 'unauthenticated', 401]);
      }
      socket.ws.close();
    });

    test('every route succeeds and fits its schema, junk never gives a 5xx, and the audit is clean', SLOW, async () => {
      const { operators } = await (await signInOperator(deployment)).read('/operators');
      const spared = operators.flatMap(({ id, name }) => [id, name]);
      const [walk, operator] = [new Walk(deployment, described, spared), await operatorOf(deployment)];
      const party = await takeTour(walk, operator, { pack, services });
      await takeDetours(walk, operator, services);
      const advice = 'Add a new operation to bench/src/scale/tour, or to test/support/walk/detours.ts.';
      expect(new Set(walk.unreached), advice).toEqual(new Set(Object.keys(OUT_OF_REACH)));

      const asPlayer = { isWalked: (route) => !isOperators(route), renew: (one) => playerOf(deployment, one.deviceId) };
      await Promise.all(
        party.map((player, n) => walk.sendJunk(player, { ...asPlayer, seed: `player ${n}`, rounds: 2 })),
      );
      const asOperator = { isWalked: isOperators, renew: () => operatorOf(deployment) };
      await walk.sendJunk(operator, { ...asOperator, seed: 'operator', rounds: 1 });
      expect(walk.faults).toEqual([]);
      expect((await deployment.audit()).problems).toEqual([]);
    });
  },
);
