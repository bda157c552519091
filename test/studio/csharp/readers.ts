// The C# SDK reads replays and map frames to the same values as the TypeScript one.
import { expect, test } from 'vitest';
import { exactPlaceAt, LiveReplay, Mirror, pointOf, Replay } from '#client';
import { EVENT_TYPES } from '#sim/events';
import { placeAt } from '#worldmap/view';
import { liveUpdates, mapFrames, randomLog, realtimeLogs, tacticsLogs } from './samples.js';

/** Without what only the languages make differ: the case of names, and null against absent. */
export const plain = (value) =>
  JSON.parse(JSON.stringify(value), (_, node) => {
    if (node?.constructor !== Object) return node;
    const fields = Object.entries(node).filter(([name, field]) => field !== null && (name !== 'IsObject' || field));
    const nameOf = (name) => (name === 'IsObject' ? 'object' : name.replace(/^./, (first) => first.toLowerCase()));
    return Object.fromEntries(fields.map(([name, field]) => [nameOf(name), field]));
  });

const typesOf = (...logs) => [...new Set(logs.flatMap(({ events }) => events.map(({ type }) => type)))];

export function testReaders(play) {
  async function compare(log, count) {
    // Out of order, between ticks, and past both ends.
    const ticks = Array.from({ length: count }, (_, index) => (((index * 37) % count) / (count - 3)) * log.ticks - 1.5);
    const replay = new Replay(log);
    const frames = ticks.map((tick) => replay.at(tick));
    const spans = ticks.map((tick) => replay.between(tick - 3, tick));
    expect(plain(await play('Replays', { log, ticks }))).toEqual(plain({ frames, spans }));
  }

  test.each([
    ['real-time', realtimeLogs, ['move', 'summon', 'revive', 'form', 'wave', 'shield', 'cast_start']],
    ['tactics', tacticsLogs, ['step', 'turn', 'pool', 'surface']],
  ])('%s replays give the same frames', async (_, make, types) => {
    const logs = make();
    expect(typesOf(...logs)).toEqual(expect.arrayContaining(types));
    for (const log of logs) await compare(log, 30);
  });

  test("every kind of event gives the same frames, and a newer server's are passed on", async () => {
    const log = randomLog();
    expect(new Set(typesOf(log))).toEqual(new Set(EVENT_TYPES));
    log.events.unshift(
      { tick: 0, type: 'weather', since: '2027-01-02T03:04:05+01:00' },
      { tick: 0, type: 'sneeze', unit: 0 },
    );
    await compare(log, 253);
  });

  test.each([
    ['realtime', ['conceal', 'reveal']],
    ['tactics', ['appear', 'reveal']],
  ])('a live replay gives the same frames: %s', async (clock, types) => {
    const { state, updates } = liveUpdates(clock);
    const replay = new LiveReplay(state);
    const steps = updates.map((update) => ({
      taken: replay.extend(update),
      cursor: replay.cursor,
      frame: replay.at(Infinity),
    }));
    expect(typesOf(replay.log)).toEqual(expect.arrayContaining(types));
    expect(plain(await play('LiveReplays', { state, updates }))).toEqual(plain(steps));
  });

  test('map frames give the same objects, tiles and places between tiles', async () => {
    const [frames, delays, mirror] = [mapFrames(), [0, 707, 2500.5, 1e6], new Mirror()];
    const byId = (a, b) => a.id - b.id;
    // The order in which a snapshot clears the view is not defined.
    const sorted = ({ changes, ...rest }) => ({
      ...rest,
      changes: changes.toSorted((a, b) => byId(a.entity, b.entity)),
    });
    const expected = frames.map((frame) => {
      const changes = mirror.apply(frame).map(({ type, object }) => ({
        type: ['enter', 'update', 'leave'].indexOf(type),
        entity: { ...object, path: object.path?.map(pointOf) },
      }));
      const { now, objects } = mirror;
      const placesOf = (one) =>
        delays.map((ms) => ({ tile: placeAt(one, now + ms), exact: exactPlaceAt(one, now + ms) }));
      return { now, changes, places: [...objects.values()].toSorted(byId).map(placesOf) };
    });
    const read = await play('MapFrames', { frames: frames.map((frame) => frame.toString('base64')), delays });
    expect(plain(read).map(sorted)).toEqual(plain(expected).map(sorted));
  });

  test('a damaged map frame is refused as such', async () => {
    const damaged = ['', '01', '5780', '570006', '570007', '57000480027f', '5700048001ffffffff0f', '57000480808001'];
    const frames = damaged.map((hex) => Buffer.from(hex, 'hex').toString('base64'));
    expect(await play('DamagedFrames', { frames })).toEqual(damaged.map(() => 'FormatException'));
  });
}
