// Each backup since 0.2.0 was made by `make/index.js` of the version in its name, and is never changed.
// The JSON beside it holds what that version answered, and what became of all that was pending an hour later.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from 'guildhall/testing';
import { expect, onTestFinished, test } from 'vitest';
import { advanceClock } from '#platform';
import { startStandIn } from '../../bench/src/stand-ins/service.js';
import { gameWith, SECRET } from './game.js';
import { currentInputs } from './inputs.js';
import { afterTheReset, readAll, readerOf } from './reading.js';

const filesOf = (ending) => readdirSync(import.meta.dirname).filter((name) => name.endsWith(ending));
const readJson = (name) => JSON.parse(readFileSync(join(import.meta.dirname, name), 'utf8'));
const backups = filesOf('.backup').filter((name) => name !== '0.1.0.backup');

/** Its `side` has lost its default, since it is now refused beside a map file. */
const CHANGED_INPUTS = { '0.1.0-inputs.json': ['admin.worlds.add'] };

// A key is stored with a hash of the parsed input. A new default or another order of fields would change that hash, and
// a request that is repeated across an upgrade would be refused.
test.each(filesOf('-inputs.json'))('the requests of %s are parsed as they were', (name) => {
  const current = currentInputs();
  for (const [op, fields] of Object.entries(readJson(name))) {
    const parsed = current[op].filter((field) => fields.includes(field) || field.includes('='));
    if (!CHANGED_INPUTS[name]?.includes(op)) expect(parsed, op).toEqual(fields);
  }
});

test.each(backups)('%s gives the same answers, and what was pending comes to the same end', async (name) => {
  const backup = join(import.meta.dirname, name);
  const { stoppedAt, deviceId, apiKey, repeat, undelivered, outcome, answers } = readJson(
    name.replace(/backup$/, 'json'),
  );
  const deliveredIds = new Set();
  const receiver = await startStandIn(({ headers }) => (deliveredIds.add(headers['webhook-id']), [204]));
  onTestFinished(() => receiver.close());
  // Whatever today's date, the game goes on from the moment at which it stopped.
  advanceClock(Date.parse(stoppedAt) - Date.now());
  const server = await startServer(gameWith(receiver.url), { backup, env: { GUILDHALL_SECRET: SECRET } });
  onTestFinished(() => server.close());

  const player = await server.player({ deviceId });
  const { idempotencyKey } = repeat;
  expect(await player.call(repeat.name, repeat.input, { idempotencyKey })).toMatchObject(repeat.answer);
  const read = await readerOf(server, deviceId, apiKey);
  expect(await readAll(read, Object.keys(answers))).toMatchObject(answers);

  expect(await afterTheReset(server, read)).toEqual(outcome);
  await expect.poll(() => deliveredIds).toEqual(new Set(undelivered));
  expect((await server.audit()).problems).toEqual([]);
});
