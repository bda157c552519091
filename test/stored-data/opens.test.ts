// This backup was made by 0.1.0, and is never changed: every later version must open it.
// It holds saves, replays under both clocks, mail, an alliance, a season, and a world stopped in mid-siege.
// The JSON beside it holds what that version answered.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { audit } from '../support/audit.js';
import { guildhall } from '../support/cli.js';
import { signIn } from '../support/client.js';
import { signInOperator } from '../support/operator.js';
import { ADMIN_PASSWORD, startServer, temporaryFolder } from '../support/server.js';

/** A world waits for the time at which it stopped, so on a machine whose date is earlier the server's clock is put on. */
function clockPast(time) {
  const aheadMs = Date.parse(time) + 3_600_000 - Date.now();
  if (aheadMs <= 0) return {};
  const script = `const { now } = Date;
    Date.now = () => now() + ${aheadMs};
    globalThis.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [Date.now()])) });`;
  return { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(script)}` };
}

test('0.1.0.backup opens whole, and its siege goes on', { timeout: 120_000 }, async () => {
  const file = join(import.meta.dirname, '0.1.0.backup');
  const { deviceId, save, answers, replays, siege } = JSON.parse(readFileSync(file.replace(/backup$/, 'json'), 'utf8'));
  const dir = temporaryFolder();
  expect(guildhall('restore', file, '--data', dir)).toMatchObject({ status: 0, stderr: '' });
  const server = await startServer(['--data', dir], {
    GUILDHALL_ADMIN_PASSWORD: ADMIN_PASSWORD,
    ...clockPast(answers['guild/ledger'].entries[0].at),
  });
  onTestFinished(() => server.stop().then(() => rmSync(dir, { recursive: true })));
  const player = await signIn({ gateways: () => [server] }, deviceId);
  const read = async (path) => (await player.get(`/v1/${path}`)).body;

  expect((await player.get('/v1/saves/slot')).text).toBe(save);
  const { mail, ...lasting } = answers;
  for (const [path, answer] of Object.entries(lasting)) expect(await read(path), path).toMatchObject(answer);
  expect((await read('battles')).battles.find(({ ratingChange }) => ratingChange).kind).toBe('arena');
  // The stored season may have ended since, and sent more.
  expect((await read('mail')).mail.at(-1)).toMatchObject(mail.mail[0]);
  for (const [id, expected] of Object.entries(replays)) {
    const { events } = await read(`battles/${id}/replay`);
    expect({ length: events.length, first: events.slice(0, 2), last: events.slice(-2) }).toMatchObject(expected);
  }

  const operator = await signInOperator({ servers: [server], gateways: () => [server] });
  const foundingDay = answers['guild/ledger'].entries.at(-1).at.slice(0, 10);
  const report = async (name) => (await operator.get(`/analytics/${name}to=${foundingDay}&days=1`)).body;
  await expect.poll(async () => (await report('players?')).days[0].new).toBeGreaterThan(1);
  expect((await report('economy?asset=gold&')).reasons.map(({ reason }) => reason)).toContain('guild.founded');

  const newcomer = await signIn({ gateways: () => [server] });
  expect((await newcomer.post('/v1/alliances', { name: 'K\u0435epers' })).body.code).toBe('name_taken');

  const captor = async () => (await read(`worlds/${siege.worldId}/cities`)).ranking?.[0]?.allianceId;
  await expect.poll(captor, { timeout: 60_000 }).toBeOneOf(siege.allianceIds);
  expect(await audit({ dir, env: {} })).toMatchObject({ status: 0, problems: [] });
});
