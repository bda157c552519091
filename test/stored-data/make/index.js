// `npm run build && node test/stored-data/make/index.js VERSION` stores a game of this version, and what it answers.
// Run it once, for a release, and then `npm run format`. The game stops half an hour before the starter pack's week ends, so
// that much is pending.
import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cron } from 'croner';
import { admin, startServer } from 'guildhall/testing';
import { copyPack, STARTER_PACK } from '#content';
import { advanceClock } from '#platform';
import { backUp } from '#store';
import { appStore } from '../../../bench/dist/stand-ins/app-store.js';
import { startGooglePlay } from '../../../bench/dist/stand-ins/google-play.js';
import { startStandIn } from '../../../bench/dist/stand-ins/service.js';
import { gameWith, SECRET } from '../game.js';
import { currentInputs } from '../inputs.js';
import { afterTheReset, readAll, readerOf } from '../reading.js';
import { editPack, pathsOf, playFirstWeek, playLastHour, playSecondWeek } from './play.js';

const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];
/** A test moves the game's clock to the backup's time. It must move forward, or new tokens would have expired already. */
const BEGINS_AT = new Date('2100-01-01T00:00Z');
const DEVICE_ID = 'a-device-of-the-stored-data';

const [version] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error('Name the version, as in 0.2.0.');
const fileOf = (ending) => join(import.meta.dirname, '..', version + ending);

/** What two answers have in common. The rest moves with the clock. */
function commonPart(a, b, path) {
  if (a === b) return a;
  if (typeof a !== 'object' || a === null) {
    console.log(`Left out: ${path}`);
    return undefined;
  }
  const entries = Object.entries(a).map(([key, value]) => [key, commonPart(value, b?.[key], `${path}.${key}`)]);
  if (!Array.isArray(a)) return Object.fromEntries(entries);
  const items = entries.map(([, item]) => item);
  if (a.length !== b.length || items.includes(undefined)) throw new Error(`The list ${path} has changed.`);
  return items;
}

async function requireEveryState({ database }, { plugins }) {
  const stored = (await database.guild.findMany()).flatMap(({ document }) => Object.keys(document.plugins));
  const missing = plugins.filter(({ state, contract }) => state && !stored.includes(contract.name));
  deepStrictEqual({ pluginsWithoutState: missing.map(({ contract }) => contract.name) }, { pluginsWithoutState: [] });
}

const dir = mkdtempSync(join(tmpdir(), 'guildhall-stored-'));
const content = join(dir, 'pack');
await copyPack(STARTER_PACK, content);
editPack(content);
const refusedIds = [];
let isReceiverDown = false;
const receiver = await startStandIn(({ headers }) => {
  if (isReceiverDown) refusedIds.push(headers['webhook-id']);
  return [isReceiverDown ? 500 : 204];
});
const [apple, google] = [appStore(dir), await startGooglePlay(dir, () => server.clock.now)];
const stores = { GUILDHALL_APPLE: JSON.stringify(apple.settings), GUILDHALL_GOOGLE: JSON.stringify(google.settings) };
const config = gameWith(receiver.url, content);
advanceClock(BEGINS_AT - Date.now());
const server = await startServer(config, { env: { GUILDHALL_SECRET: SECRET, ...stores } });

try {
  const resets = new Cron('0 4 * * MON', { timezone: 'Europe/Berlin' }).nextRuns(2, BEGINS_AT).map(Number);
  const jumpTo = (time) => server.clock.jump(Math.round(time - server.clock.now));
  await jumpTo(resets[0] - 12 * HOUR_MS);
  const game = { server, apple, google, endsAt: resets[1], ...(await playFirstWeek(server, DEVICE_ID)) };
  await jumpTo(resets[1] - 12 * HOUR_MS);
  await playSecondWeek(game);
  await jumpTo(resets[1] - 30 * MINUTE_MS);
  isReceiverDown = true;
  await playLastHour(game);
  await server.settle();
  await requireEveryState(server, config);

  const { token: apiKey } = await server.operator(admin.createKey, { name: 'stored', role: 'support' });
  const paths = pathsOf(game);
  const readNow = async () => readAll(await readerOf(server, DEVICE_ID, apiKey), paths);
  // Reading runs lazy timers, whose messages must have arrived before the answers are recorded.
  await readNow();
  await server.clock.advance(MINUTE_MS);
  const before = await readNow();
  const stoppedAt = new Date(server.clock.now).toISOString();
  // Idempotency keys keep real time, by which they would be gone in two days.
  await server.database.receipt.updateMany({ data: { createdAt: stoppedAt } });
  await backUp(server.settings.databaseUrl, fileOf('.backup'));
  const undelivered = [...new Set(refusedIds)];
  await server.clock.jump(3 * MINUTE_MS);
  const answers = commonPart(before, await readNow(), '');
  const outcome = await afterTheReset(server, await readerOf(server, DEVICE_ID, apiKey));
  deepStrictEqual((await server.audit()).problems, []);
  const { repeat } = game;
  writeFileSync(
    fileOf('.json'),
    JSON.stringify({ stoppedAt, deviceId: DEVICE_ID, apiKey, repeat, undelivered, outcome, answers }),
  );
  writeFileSync(fileOf('-inputs.json'), JSON.stringify(currentInputs()));
} finally {
  await server.close();
  for (const standIn of [receiver, google]) standIn.close();
  rmSync(dir, { recursive: true });
}
