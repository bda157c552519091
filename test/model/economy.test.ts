// Random commands of two allied guilds, through the SDK, with a restart in the midst of one of them.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Guildhall, isProblem } from '#client';
import { operatorClient } from '#client/operator';
import { STARTER_PACK } from '#content';
import { retry } from '../../libs/client/src/retry.js';
import { audit } from '../support/audit.js';
import { isLongRun } from '../support/long.js';
import { uniqueName } from '../support/names.js';
import { signInOperator, withoutBrakes } from '../support/operator.js';
import { startOneProcess } from '../support/server.js';
import { add, COMMANDS as BASIC_COMMANDS, settle } from './commands.js';
import { GOAL_COMMANDS } from './goals.js';
import { readPack } from '../support/packs.js';

const COMMANDS = { ...BASIC_COMMANDS, ...GOAL_COMMANDS };
const DEPTH = Number(process.env.GUILDHALL_TEST_DEPTH ?? 1);
const STEPS = 120;
const GIFTS = [
  { gold: 600 },
  { gold: 900, gems: 60 },
  { 'relic:gale-wraps': 4 },
  { gold: 2000 },
  { gems: 400, 'vessel:hesper': 2, 'vessel:pell': 1 },
];

let deployment;
let pack;
beforeAll(async () => {
  ({ pack } = await readPack(STARTER_PACK));
  deployment = await startOneProcess(undefined, ['--content', withoutBrakes()]);
});
afterAll(() => deployment?.close());

/** Energies rise with the clock, which the model does not follow. */
const steady = (holdings) =>
  Object.fromEntries(
    Object.entries(holdings).filter(
      ([asset, amount]) => amount !== 0 && !pack.currencies.some(({ id, refill }) => refill && id === asset),
    ),
  );

const holdingsOf = ({ wallet, roster, guildmasterIds, relics, items, artifacts, spares }) =>
  steady(
    Object.fromEntries([
      ...Object.entries(wallet),
      ...Object.entries(spares),
      ...roster.map(({ vesselId }) => [`vessel:${vesselId}`, 1 + (spares[`vessel:${vesselId}`] ?? 0)]),
      ...guildmasterIds.map((id) => [`guildmaster:${id}`, 1]),
      ...relics.map(({ relicId, count }) => [`relic:${relicId}`, count]),
      ...items.map(({ id, count }) => [`item:${id}`, count]),
      ...artifacts.map(({ id, count }) => [`artifact:${id}`, count]),
    ]),
  );
const carriedIn = ({ roster }) => new Map(roster.map(({ vesselId, equippedRelicId }) => [vesselId, equippedRelicId]));

async function newWorld() {
  const guilds = [];
  for (let n = 0; n < 2; n++) {
    const game = new Guildhall({ url: () => deployment.servers[0].url, retrySeconds: 60 });
    await game.call('auth.device', { deviceId: randomUUID() });
    const view = await game.call('guild.get');
    const lineup = view.lineup.map(({ vesselId }) => vesselId);
    guilds.push({
      game,
      lineup,
      holdings: holdingsOf(view),
      carried: carriedIn(view),
      debts: {},
      upgrades: {},
      misses: 0,
      choices: [],
      mail: [],
      played: {},
      taken: {},
    });
  }
  await deployment.query(async (database) => {
    for (const { game, mail } of guilds) {
      for (const goods of GIFTS) {
        const data = { guildId: game.guildId, subject: 'A gift', body: '', details: {}, attachments: goods };
        mail.push({ id: Number((await database.mail.create({ data })).id), goods });
      }
    }
  });
  const { id: allianceId } = await guilds[0].game.call('alliances.create', {
    name: uniqueName(),
    open: true,
  });
  add(guilds[0].holdings, pack.settings.alliances.cost, -1);
  await guilds[1].game.call('alliances.join', { allianceId });
  await guilds[1].game.connect();
  const { token } = await signInOperator(deployment);
  const operator = {
    call: (operation, input, { idempotencyKey }) =>
      retry(() => operatorClient(deployment.servers[0].url, token)(operation, input, idempotencyKey), 60),
  };
  return { pack, operator, guilds, allianceId, treasury: {}, sent: [] };
}

/** Goods between a guild and its alliance take a moment. */
const expectModel = ({ guilds, allianceId, treasury }) =>
  vi.waitFor(
    async () => {
      for (const { game, holdings, debts, carried } of guilds) {
        const view = await game.call('guild.get');
        expect([holdingsOf(view), view.debts, carriedIn(view)]).toEqual([steady(holdings), debts, carried]);
      }
      expect(steady((await guilds[0].game.call('alliances.get', { allianceId })).treasury)).toEqual(treasury);
    },
    { timeout: 15_000, interval: 5 },
  );

async function expectLedger(entries, holdings) {
  const sums = {};
  for await (const { asset, amount, balance } of entries) {
    expect(balance).toBeGreaterThanOrEqual(0);
    add(sums, { [asset]: amount });
  }
  expect(steady(sums)).toEqual(steady(holdings));
}

async function perform(world, { name, who, n, again }, meanwhile) {
  const { game } = world.guilds[who];
  const command = COMMANDS[name](world, world.guilds[who], n);
  const idempotencyKey = randomUUID();
  const send = () =>
    (command.by ?? game)
      .call(...command.call, { idempotencyKey })
      .catch((error) => (isProblem(error) && error.status < 500 ? { refusal: error.code } : Promise.reject(error)));
  const [reply] = await Promise.all([command && send(), meanwhile?.()]);
  if (!command) return;
  expect({ call: command.call, succeeded: !reply.refusal }, reply.refusal).toEqual({
    call: command.call,
    succeeded: command.allowed,
  });
  if (command.allowed) await command.apply(reply);
  world.guilds.forEach(settle);
  world.sent.push({ send, reply });
  // Any earlier command, also from before the restart, gets its first answer and changes nothing.
  const earlier = world.sent[n % world.sent.length];
  if (again) expect(await earlier.send()).toEqual(earlier.reply);
}

const step = fc.record({
  name: fc.constantFrom(...Object.keys(COMMANDS)),
  who: fc.nat(1),
  n: fc.nat(400),
  again: fc.boolean(),
});
const restart = fc.record({
  at: fc.nat(STEPS - 1),
  afterMs: fc.nat(6),
  signal: fc.constantFrom('SIGKILL', 'SIGKILL', 'SIGTERM'),
});

// The random steps meet these cases only if the server's loot falls right.
test('each command is taken, and each but a fight is refused, as the model says', async () => {
  const world = await newWorld();
  onTestFinished(() => world.guilds[1].game.disconnect());
  const run = (name, n) => perform(world, { name, who: 0, n }).then(() => expectModel(world));
  async function runOne(name, allowed) {
    const fits = (n) => COMMANDS[name](world, world.guilds[0], n)?.allowed === allowed;
    const n = [...Array(401).keys()].find(fits);
    expect(n, `a case of ${name} that is ${allowed ? 'taken' : 'refused'}`).toBeDefined();
    await run(name, n);
  }
  for (const name of [
    'buy',
    'draw',
    'sell',
    'equip',
    'upgrade',
    'recruit',
    'dismiss',
    'donate',
    'grant',
    'quest',
    'level',
    'revoke',
    'forgive',
  ])
    await runOne(name, false);
  for (const n of GIFTS.keys()) await run('claim', n);
  // The offer that gives a choice.
  await run('buy', 1);
  // Enough wins for a level.
  for (let n = 0; n < 30 && !COMMANDS.level(world, world.guilds[0], 0).allowed; n++) await run('fight', n);
  for (const name of Object.keys(COMMANDS))
    if (!['claim', 'revoke', 'forgive'].includes(name)) await runOne(name, true);
  // More gems than the guild has, with a debt.
  await run('revoke', 28);
  await runOne('forgive', true);
  for (const name of ['claim', 'pick', 'login']) await runOne(name, false);
});

test('holdings equal the model and the ledger, and nothing goes negative', { timeout: 180_000 * DEPTH }, async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: STEPS, maxLength: STEPS }),
    restart,
    async (steps, { at, afterMs, signal }) => {
      const world = await newWorld();
      const { guilds, allianceId, treasury } = world;
      try {
        for (const [index, step] of steps.entries()) {
          await perform(
            world,
            step,
            index === at ? () => sleep(afterMs).then(() => deployment.restart(signal)) : undefined,
          );
          await expectModel(world);
        }
        for (const { game, holdings, debts } of guilds) {
          const owed = Object.entries(debts).map(([asset, amount]) => [`debt:${asset}`, amount]);
          await expectLedger(game.items('guild.ledger'), { ...holdings, ...Object.fromEntries(owed) });
        }
        await expectLedger(guilds[0].game.items('alliances.ledger', { allianceId }), treasury);
      } finally {
        for (const { game } of guilds) game.disconnect();
      }
    },
  );
  // Shrinking would take a restart for each try; the failure names its command.
  await fc.assert(property, { seed: 5, numRuns: isLongRun ? 2 * DEPTH : 1, unbiased: true, endOnFailure: true });
  expect(await audit(deployment)).toMatchObject({ status: 0, problems: [] });
});
