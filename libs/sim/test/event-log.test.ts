import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileRules, decodeLog, encodeLog, unpackLog, EVENTS, freezeInput, RealtimeBattle, runBattle } from '#sim';
import { starter } from './support/arena.js';
import { sampleOf, teamsOf } from './support/teams.js';
import { EVENT_SIZES } from '../src/log/events.js';

const rules = compileRules(starter);
const inputs = sampleOf(fc.tuple(teamsOf(starter), teamsOf(starter)), 25).map((teams) => freezeInput(rules, { teams }));

/** All that a client does to show a unit, as docs/event-log.md describes it. */
function show(view, event) {
  if (['spawn', 'move', 'teleport', 'revive'].includes(event.type)) view.path = { vx: 0, vy: 0, ...event };
  if (event.type === 'death') view.health = 0;
  view.maxHealth = event.maxHealth ?? view.maxHealth;
  view.health = Math.min(event.health ?? view.health, view.maxHealth);
  view.resource = Math.min(event.resource ?? view.resource, event.maxResource ?? Infinity);
}

test('the log alone tells where each unit is, and its health and resource', () => {
  const worst = { place: 0, pool: 0 };
  for (const input of inputs) {
    const { events, ticksPerSecond, units: everyone } = decodeLog(encodeLog(runBattle(rules, input, '1').log));
    const clock = new RealtimeBattle(rules, input, '1');
    const views = everyone.map(() => ({ resource: 0 }));
    for (let next = 0; !clock.winner; clock.step()) {
      const { now, units } = clock.battle;
      for (; events[next]?.tick <= now; next++)
        if ('unit' in events[next]) show(views[events[next].unit], events[next]);
      for (const unit of units.filter(({ alive }) => alive && now % 3 === 0)) {
        const { path, health, resource } = views[unit.index];
        const seconds = (now - path.tick) / ticksPerSecond;
        worst.place = Math.max(
          worst.place,
          Math.hypot(path.x + path.vx * seconds - unit.x, path.y + path.vy * seconds - unit.y),
        );
        worst.pool = Math.max(worst.pool, Math.abs(health - unit.health), Math.abs(resource - unit.resource));
      }
    }
  }
  expect(worst.place).toBeLessThan(0.13);
  expect(worst.pool).toBeLessThan(0.0051);
});

test('a decoded log is plain JSON, with its header', () => {
  const { log, winner, ticks } = runBattle(rules, inputs[0], '1');
  const decoded = decodeLog(encodeLog(log));
  expect(JSON.parse(JSON.stringify(decoded))).toEqual(decoded);
  expect(decoded).toMatchObject({ winner, ticks, ticksPerSecond: 30, arena: { width: 20, height: 14 } });
  expect(decoded.units[0]).toMatchObject({ team: 'a', relicId: inputs[0].teams[0].units[0].relicId });
});

test('any events at all are stored exactly, however unlike a battle they are', () => {
  const word = fc.oneof(fc.integer({ min: -1, max: 3 }), fc.constantFrom(100, -2147483648, 2147483600), fc.integer());
  const event = fc
    .nat(EVENT_SIZES.length - 1)
    .chain((code) => fc.tuple(fc.constant(code), ...Array.from({ length: EVENT_SIZES[code] - 1 }, () => word)));
  fc.assert(
    fc.property(fc.array(event, { maxLength: 60, size: 'max' }), (events) => {
      const log = { header: { ticksPerSecond: 30, units: [{}, {}] }, names: [], words: Int32Array.from(events.flat()) };
      expect(unpackLog(encodeLog(log))).toEqual(log);
    }),
    { seed: 1, numRuns: 150 },
  );
});

// Stored replays outlive the code that wrote them, so these files must never be written again.
test.each([
  ['realtime', 'e83fac4cb09e1ea4'],
  ['tactics', 'f2a92865552e0463'],
])('a %s log stored in format 2 reads and is written as it was', (clock, digest) => {
  const stored = new Uint8Array(readFileSync(new URL(`golden/format-2-${clock}.bin`, import.meta.url)));
  const log = unpackLog(stored);
  expect(createHash('sha256').update(log.words.join()).digest('hex').slice(0, 16)).toBe(digest);
  expect(encodeLog(log)).toEqual(stored);
});

test('bytes that are not a whole log are refused', () => {
  const bytes = encodeLog(runBattle(rules, inputs[0], '1').log);
  for (const broken of [
    bytes.slice(0, -1),
    bytes.slice(0, 20),
    bytes.slice(1),
    bytes.with(1, 0),
    Uint8Array.of(...bytes, 0),
    new Uint8Array(),
  ]) {
    expect(() => decodeLog(broken)).toThrow(/not a whole event log/);
  }
});

test('the manual lists every event with its fields', () => {
  const manual = readFileSync(new URL('../../../docs/event-log.md', import.meta.url), 'utf8');
  const rows = Array.from(manual.matchAll(/^\| `(\w+)` +\|(.*?)\|/gm), ([, type, fields]) => [
    type,
    fields.match(/\w+/g) ?? [],
  ]);
  const defined = Object.entries(EVENTS).map(([type, fields]) => [
    type,
    Object.keys(fields).filter((field) => field !== 'unit'),
  ]);
  expect(Object.fromEntries(rows.slice(1))).toEqual(Object.fromEntries(defined));
});
