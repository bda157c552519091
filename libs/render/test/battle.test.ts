import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { BattleScene, colorOf } from '#render';
import { compileRules, freezeInput, openLive } from '#sim';
import { readPack } from '../../../test/support/packs.js';
import { emblemOf } from '../src/art/emblem.js';
import { Camera } from '../src/battle/camera.js';

const legend = { names: { 'relics.rifle': 'Rifle' }, colors: {}, polarities: {}, tags: {} };

async function liveBattle(name, relicIds, more) {
  const rules = compileRules((await readPack(`${STARTER_PACK}/../${name}`)).pack);
  const team = { units: relicIds.map((relicId) => ({ relicId })) };
  const live = openLive(rules, freezeInput(rules, { teams: [team, team], ...more }), 's');
  const stateFrom = (from) => ({
    from,
    now: live.now,
    side: 'a',
    view: live.view('a'),
    ...live.eventsSince('a', from),
  });
  return { live, stateFrom };
}

test("a live scene that is extended turn by turn shows what the server's view has", async () => {
  const { live, stateFrom } = await liveBattle('tactics', ['rifle', 'psi-amp', 'launcher'], { gridId: 'depot' });
  const scene = BattleScene.live(stateFrom(0), legend);
  const placed = ({ alive, x, y, health, team }) => alive && { x, y, health, team };
  while (!live.winner) {
    live.playAiTurn();
    const [cursor, shown] = [scene.log.events.length, scene.length];
    expect(scene.extend(stateFrom(cursor + 1), shown)).toBe(false);
    // Answers may overlap, and no event may be shown twice.
    expect(scene.extend(stateFrom(Math.max(0, cursor - 5)), shown)).toBe(true);
    expect(scene.log.events).toHaveLength(live.view('a').cursor);
    expect(scene.log.events[cursor].tick).toBeGreaterThan(shown);
    const { units } = scene.frameAt(scene.length);
    for (const unit of live.view('a').units) expect(placed(units[unit.unit])).toEqual(placed(unit));
  }
  const names = Array.from(scene.log.units, (_, unit) => scene.unitName(unit));
  expect(names.filter((name) => name.startsWith('Rifle'))).toEqual(['Rifle 1', 'Rifle 2']);
  expect(new Set(names).size).toBe(names.length);
});

test('the camera keeps every fighter in sight, on a phone and a laptop and from either side', async () => {
  const { live, stateFrom } = await liveBattle('starter', ['rusty-sword', 'night-dagger', 'yew-longbow']);
  while (!live.winner) live.step();
  const { log } = BattleScene.live(stateFrom(0), legend);
  for (const [width, height, side] of [
    [390, 640, 'a'],
    [1280, 640, 'b'],
  ]) {
    const scene = new BattleScene(log, legend, side);
    const camera = new Camera(scene);
    const points = Array.from({ length: 60 }, (_, step) => (step / 60) * scene.length).flatMap((tick) => {
      camera.aim(tick, width, height);
      return scene.frameAt(tick).units.flatMap((unit) => (unit.alive ? camera.toCanvas(unit) : []));
    });
    expect(points.length).toBeGreaterThan(100);
    expect(points.filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
  }
});

test("a picture follows an id's last known word, then its tags, however the id is spelled", () => {
  expect(['bear-pelt', 'FireSword', 'war_hammers'].map((id) => emblemOf('relic', id))).toEqual([
    'armor',
    'sword',
    'hammer',
  ]);
  expect(emblemOf('relic', 'old-faithful', ['hunter'])).toBe('bow');
  expect(colorOf('cursed-fire')).toBe(colorOf('fire'));
  for (const id of ['', 'constructor', '炎']) expect(colorOf(id)).toMatch(/^#[\da-f]{6}$/);
});
