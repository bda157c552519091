// Walks every route in /openapi.json. A long run walks twice as far, times GUILDHALL_TEST_DEPTH.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Dice } from '#bots';
import { done, PROBLEMS, socketWatch, WATCH_OP } from '#protocol';
import { standardGame } from '../support/game.js';
import { audit } from '../support/audit.js';
import { openSocket, signIn } from '../support/client.js';
import { give, sendMail, times } from '../support/gifts.js';
import { isLongRun } from '../support/long.js';
import { signInOperator } from '../support/operator.js';
import { Inputs } from '../support/walk/inputs.js';
import { spoil, toJson } from '../support/walk/junk.js';
import { overRest, overSocket, readRoutes } from '../support/walk/routes.js';

const DEPTH = Number(process.env.GUILDHALL_TEST_DEPTH ?? 1);
const PASSES = ['plain', 'plain', 'odd', 'spoilt', ...(isLongRun ? ['plain', 'odd', 'spoilt', 'spoilt'] : [])];
const byName = new Map(
  [...standardGame.operations, ...standardGame.adminOperations].map((operation) => [operation.name, operation]),
);
/** An op of the socket alone. */
const watch = { op: WATCH_OP, caller: 'player', input: z.toJSONSchema(socketWatch, { io: 'input' }) };

/** What is wrong with a reply, if anything. */
function faultIn({ op }, { data, error, csv }) {
  if (csv) return undefined;
  const problems = { ...PROBLEMS, ...byName.get(op)?.ownProblems };
  if (error) return error.status < 500 && problems[error.code]?.[0] === error.status ? undefined : toJson(error);
  const { output, verbatim } = byName.get(op) ?? { output: done };
  if (verbatim?.output) return typeof data === 'object' ? undefined : 'no object';
  const parsed = output.safeParse(data);
  if (!parsed.success) return parsed.error.message;
  return isDeepStrictEqual(parsed.data, data) ? undefined : `more than the schema names: ${toJson(data)}`;
}

/** A guild with the means for most calls. It signs in again whenever a call has ended its session. */
async function playerOf(deployment, deviceId?) {
  const player = await signIn(deployment, deviceId);
  await give(deployment, player, {
    gold: 1e6,
    gems: 1e5,
    'item:whetstone': 9,
    'artifact:war-drum': 9,
    'relic:gale-wraps': 9,
  });
  await sendMail(deployment, player.guildId, { gold: 1 });
  return { deviceId: player.deviceId, token: player.accessToken, socket: await player.socket() };
}

/** The first operator stays unknown to the walk, and so can always appoint another. */
async function operatorOf(deployment) {
  const [name, password] = [randomUUID(), randomUUID()];
  await (await signInOperator(deployment)).post('/operators', { name, password, role: 'admin' });
  return { token: (await signInOperator(deployment, name, password)).token };
}

async function walk(deployment, routes, inputs, callerOf, results) {
  const { dice } = inputs;
  let caller = await callerOf(deployment);
  for (const [number, pass] of Array(DEPTH).fill(PASSES).flat().entries()) {
    for (const route of number === 0 ? routes : dice.some(routes, routes.length)) {
      const made = inputs.make(route.op, route.input, pass === 'odd' ? 0.4 : 0);
      const input = pass === 'spoilt' ? spoil(dice, made) : made;
      if (Number(input.wait) > 0) input.wait = 0.01;
      const key = dice.chance(0.5) ? `key ${dice.below(1000 * DEPTH)}` : undefined;
      const via = caller.socket && (route === watch || dice.chance(0.5)) ? 'socket' : 'rest';
      const reply = await (via === 'socket'
        ? overSocket(caller.socket, route, input, key)
        : overRest(deployment, route, input, caller.token, key));
      const fault = faultIn(route, reply);
      if (fault)
        results.faults.push(`${route.op} over ${via} with ${toJson(input).slice(0, 300)}: ${fault.slice(0, 600)}`);
      if (reply.data) results.succeeded.add(route.op);
      if (reply.data && pass === 'plain') inputs.learn(route.op, [input, reply.data]);
      if (route.caller && (reply.error?.status === 401 || (!caller.socket && reply.error?.status === 403))) {
        caller.socket?.ws.close();
        caller = await callerOf(deployment, caller.deviceId);
      }
    }
  }
  caller.socket?.ws.close();
}

async function expectSound(deployment, isWalked, callerOf, walkers, spared = []) {
  const { routes: all, schemas } = await readRoutes(deployment);
  const routes = [...all, watch].filter(isWalked);
  const results = { faults: [], succeeded: new Set() };
  await times(walkers, (n) =>
    walk(deployment, routes, new Inputs(new Dice(`walk ${n}`), schemas, spared), callerOf, results),
  );
  expect(results.faults).toEqual([]);
  // Otherwise the walk would be testing little but validation.
  const unreached = routes.map(({ op }) => op).filter((op) => !results.succeeded.has(op));
  expect(unreached.length, unreached.join(' ')).toBeLessThan(routes.length / 2);
}

export function routes(get) {
  test('only routes under an auth are open; the others refuse the signed-out, and a player at an operator’s route', async () => {
    const { routes, schemas } = await readRoutes(get());
    expect(new Set(routes.map(({ op }) => op))).toEqual(new Set(byName.keys()));
    const [inputs, socket] = [new Inputs(new Dice('signed out'), schemas), await openSocket(get())];
    const { accessToken } = await signIn(get());
    for (const route of routes) {
      if (!route.caller) {
        expect(route.path).toContain('/auth/');
        continue;
      }
      // Not valid, so that the refusal is seen to come before any check of the input.
      const input = { ...inputs.make(route.op, route.input, 0), unknown: 1 };
      const replies = [await overRest(get(), route, input), await overRest(get(), route, input, 'forged')];
      const asPlayer = () => overRest(get(), route, input, accessToken);
      replies.push(await (route.caller === 'player' ? overSocket(socket, route, input) : asPlayer()));
      for (const { error } of replies)
        expect([route.op, error?.code, error?.status]).toEqual([route.op, 'unauthenticated', 401]);
    }
    socket.ws.close();
  });

  test('junk from players never gives a 5xx, and every success fits its schema', { timeout: 180_000 * DEPTH }, () =>
    expectSound(get(), ({ path }) => !path?.startsWith('/v1/admin/'), playerOf, 4),
  );

  test('nor does junk from an operator', { timeout: 180_000 * DEPTH }, async () => {
    const first = await signInOperator(get());
    const { operators } = await first.read('/operators');
    await expectSound(
      get(),
      ({ path }) => path?.startsWith('/v1/admin/'),
      operatorOf,
      1,
      operators.flatMap(({ id, name }) => [id, name]),
    );
  });

  test('after all of that junk the audit is clean', async () => {
    expect(await audit(get())).toMatchObject({ status: 0, problems: [] });
  });
}
