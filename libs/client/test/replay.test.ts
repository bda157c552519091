import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LiveReplay, Replay } from '#client';
import { compileRules, decodeLog, encodeLog, freezeInput, openLive, RealtimeBattle, runBattle } from '#sim';
import { starter } from '../../sim/test/support/arena.js';
import { tactics } from '../../sim/test/support/board.js';
import { sampleOf, teamsOf } from '../../sim/test/support/teams.js';

const rules = compileRules(starter);
const heroes = { units: ['hunting-horn', 'ashen-feather', 'bear-pelt', 'war-banner'].map((relicId) => ({ relicId })) };
const barrow = starter.encounters.find(({ id }) => id === 'kings-barrow').team;
const inputs = [...sampleOf(fc.tuple(teamsOf(starter), teamsOf(starter)), 11), [heroes, heroes], [heroes, barrow]].map(
  (teams) => freezeInput(rules, { teams }),
);
const logs = inputs.map((input) => decodeLog(encodeLog(runBattle(rules, input, '1').log)));
const longest = logs.toSorted((a, b) => b.events.length - a.events.length)[0];

const effectsOf = (effects) =>
  effects
    .map((effect) => effect.join(' '))
    .sort()
    .join();

test('the log alone gives what the sim held: place, pools, shields, flags and effects', () => {
  const worst = { place: 0, pool: 0, shield: 0 };
  const differences = [];
  let shields = 0;
  for (const [number, input] of inputs.entries()) {
    const replay = new Replay(logs[number]);
    for (const clock = new RealtimeBattle(rules, input, '1'); !clock.winner; clock.step()) {
      const { now, units } = clock.battle;
      if (now % 3 !== 0) continue;
      for (const [index, shown] of replay.at(now).units.entries()) {
        const unit = units[index] ?? { alive: false };
        if (shown.guildmasterId) continue;
        if (shown.alive !== unit.alive) differences.push({ now, shown });
        if (!unit.alive) continue;
        const shield = unit.effects.reduce((sum, effect) => sum + effect.shield, 0);
        if (shield > 0) shields++;
        worst.place = Math.max(worst.place, Math.hypot(shown.x - unit.x, shown.y - unit.y));
        worst.pool = Math.max(
          worst.pool,
          Math.abs(shown.health - unit.health),
          Math.abs(shown.resource - unit.resource),
        );
        worst.shield = Math.max(worst.shield, Math.abs(shown.shield - shield));
        const held = effectsOf(unit.effects.map(({ rule, stacks }) => [rule.id, stacks]));
        const same = held === effectsOf(shown.effects.map(({ id, stacks }) => [id, stacks]));
        if (!same || shown.flags !== (unit.flags & 63) || shown.casting?.toTick < now)
          differences.push({ now, shown, held });
      }
    }
  }
  expect(differences.slice(0, 1)).toEqual([]);
  expect(shields).toBeGreaterThan(100);
  const types = logs.flatMap(({ events }) => events.map(({ type }) => type));
  expect([...new Set(types)]).toEqual(expect.arrayContaining(['summon', 'dismiss', 'revive', 'form', 'wave']));
  expect(worst.place).toBeLessThan(0.13);
  expect(worst.pool).toBeLessThan(0.0051);
  expect(worst.shield).toBeLessThan(0.1);
});

test.each([starter, tactics])('a tactics battle of the $settings.name pack ends as its players saw it', (pack) => {
  const rules = compileRules(pack);
  for (const teams of sampleOf(fc.tuple(teamsOf(pack, 3), teamsOf(pack, 3)), 4)) {
    const live = openLive(rules, freezeInput(rules, { teams, clock: 'tactics' }), '1');
    while (!live.winner) live.playAiTurn();
    const { units, cells } = new Replay(decodeLog(encodeLog(live.result().log))).at(Infinity);
    const view = live.view(live.winner === 'b' ? 'b' : 'a');
    const living = view.units.filter(({ alive }) => alive);
    expect(living.length).toBeGreaterThan(0);
    for (const { unit, team, x, y, health, pools } of living) {
      const held = Object.entries(pools).filter(([, { max }]) => max > 0);
      expect(units[unit]).toMatchObject({ alive: true, team, x, y, health, pools: Object.fromEntries(held) });
    }
    expect(new Set(cells)).toEqual(new Set(view.surfaces));
  }
});

test('seeking in any order gives what a fresh reading does', () => {
  expect(longest.events.length).toBeGreaterThan(1024);
  const replay = new Replay(longest);
  const ticks = fc.integer({ min: -50, max: longest.ticks * 2 + 50 }).map((halves) => halves / 2);
  for (const tick of sampleOf(ticks, 60)) expect(replay.at(tick)).toEqual(new Replay(longest).at(tick));
  expect(replay.at(Infinity).tick).toBe(longest.ticks);
});

test('the spans between frames hold each event once', () => {
  const replay = new Replay(longest);
  const events = [];
  for (let tick = -1; tick < longest.ticks; tick += 7.5) events.push(...replay.between(tick, tick + 7.5));
  expect(events).toEqual(longest.events);
});

test('events of a later version are skipped', () => {
  const events = [{ tick: 0, type: 'weather' }, { tick: 0, type: 'sneeze', unit: 0 }, ...longest.events];
  expect(new Replay({ ...longest, events }).at(100)).toEqual(new Replay(longest).at(100));
});

test.each(['realtime', 'tactics'])("a side's events alone give what it sees of a live battle: %s", (clock) => {
  const [stealth] = starter.effects.find(({ id }) => id === 'unseen').components;
  const hide = (effect) => (['chilled', 'frenzy'].includes(effect.id) ? { ...effect, components: [stealth] } : effect);
  const pack = clock === 'tactics' ? tactics : { ...starter, effects: starter.effects.map(hide) };
  const rules = compileRules(pack);
  const told = new Set();
  const picture = ({ team, health, flags }) => [team, Math.round(health), flags];
  const hiders = {
    units: ['rime-staff', 'hunting-horn', 'ashen-feather', 'grave-bell'].map((relicId) => ({ relicId })),
  };
  const pairs = sampleOf(fc.tuple(teamsOf(pack, 5), teamsOf(pack, 5)), 8);
  for (const teams of clock === 'tactics' ? pairs : [...pairs, [hiders, hiders]]) {
    const live = openLive(rules, freezeInput(rules, { teams, clock }), '1');
    const update = (from) => ({ from, now: live.now, ...live.eventsSince('a', from) });
    const replay = new LiveReplay({ ...update(0), view: live.view('a') });
    expect(replay.extend({ ...update(0), from: replay.cursor + 1 })).toBe(false);
    while (!live.winner) {
      if (clock === 'tactics') live.playAiTurn();
      else for (let tick = 0; tick < 10 && !live.winner; tick++) live.step();
      replay.extend(update(Math.max(0, replay.cursor - 2)));
      const shown = replay.at(Infinity).units.filter(({ alive, concealed }) => alive && !concealed);
      const seen = live.view('a').units.filter(({ alive }) => alive);
      expect(shown.map(({ index }) => index)).toEqual(seen.map(({ unit }) => unit));
      expect(shown.map(picture)).toEqual(seen.map(picture));
      // A stop is logged with the tick that follows it.
      for (const [at, { x, y }] of seen.entries()) expect(Math.hypot(shown[at].x - x, shown[at].y - y)).toBeLessThan(1);
    }
    for (const { type } of replay.log.events) told.add(type);
  }
  expect([...told]).toEqual(expect.arrayContaining(clock === 'tactics' ? ['appear', 'reveal'] : ['conceal', 'reveal']));
});
