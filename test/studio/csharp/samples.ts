// Replays and map frames for both SDKs to read.
import fc from 'fast-check';
import { compileRules, decodeLog, encodeLog, freezeInput, openLive, runBattle } from '#sim';
import { EVENTS } from '#sim/events';
import { starter } from '../../../libs/sim/test/support/arena.js';
import { tactics } from '../../../libs/sim/test/support/board.js';
import { sampleOf, teamsOf } from '../../../libs/sim/test/support/teams.js';
import { extend, tileAt } from '../../../libs/worldmap/src/tiles.js';
import { ByteWriter } from '../../../libs/worldmap/src/view/bytes.js';
import { FIELDS, writeLeave, writeObject } from '../../../libs/worldmap/src/view/patch.js';
import { Screen } from '../../../libs/worldmap/src/view/screen.js';

const teamOf = (...relicIds) => ({ units: relicIds.map((relicId) => ({ relicId })) });
const pairsOf = (pack, count) => sampleOf(fc.tuple(teamsOf(pack, 4), teamsOf(pack, 4)), count);
const unpack = ({ log }) => decodeLog(encodeLog(log));

function opened(pack, teams, clock) {
  const rules = compileRules(pack);
  return openLive(rules, freezeInput(rules, { teams, clock }), '1');
}

export function realtimeLogs() {
  const rules = compileRules(starter);
  const heroes = teamOf('hunting-horn', 'ashen-feather', 'bear-pelt', 'war-banner');
  const barrow = starter.encounters.find(({ id }) => id === 'kings-barrow').team;
  const pairs = [[heroes, barrow], ...pairsOf(starter, 2)];
  return pairs.map((teams) => unpack(runBattle(rules, freezeInput(rules, { teams }), '1')));
}

export const tacticsLogs = () =>
  pairsOf(tactics, 3).map((teams) => {
    const live = opened(tactics, teams, 'tactics');
    while (!live.winner) live.playAiTurn();
    return unpack(live.result());
  });

/** Every kind of event in any order, with so few ids that they meet. */
export function randomLog() {
  const values = {
    integer: fc.integer({ min: -1, max: 2 }),
    decimal: fc.integer({ min: -5000, max: 5000 }).map((hundredths) => hundredths / 100),
    name: fc.constantFrom('a', 'b', ''),
    boolean: fc.boolean(),
  };
  const kinds = Object.entries(EVENTS).map(([type, fields]) => {
    const each = Object.entries(fields).map(([name, kind]) => [name, name === 'unit' ? fc.nat(1) : values[kind]]);
    return fc.record({ type: fc.constant(type), ...Object.fromEntries(each) });
  });
  const events = sampleOf(fc.oneof(...kinds), 2000).map((event, index) => ({ tick: index >> 3, ...event }));
  const units = [
    { team: 'a', relicId: 'r', vesselId: 'v', wave: 1 },
    { team: 'neutral', object: true, summoner: 0 },
    { team: 'b', guildmasterId: 'g' },
  ];
  return { ticks: 250, ticksPerSecond: 30, units, events };
}

/** What side `a` is sent of a battle in which a unit comes into its sight. */
export function liveUpdates(clock) {
  const [stealth] = starter.effects.find(({ id }) => id === 'unseen').components;
  const hide = (effect) => (['chilled', 'frenzy'].includes(effect.id) ? { ...effect, components: [stealth] } : effect);
  const hiders = teamOf('rime-staff', 'hunting-horn', 'ashen-feather', 'grave-bell');
  const pack = clock === 'tactics' ? tactics : { ...starter, effects: starter.effects.map(hide) };
  for (const teams of clock === 'tactics' ? pairsOf(tactics, 30) : [[hiders, hiders]]) {
    const sent = follow(opened(pack, teams, clock), clock);
    if (sent.updates.some(({ events }) => events.some(({ type }) => type === 'reveal'))) return sent;
  }
}

/** The updates overlap, and the first leaves a gap. */
function follow(live, clock) {
  const since = (from) => structuredClone({ from, now: live.now, ...live.eventsSince('a', from) });
  const state = { ...since(0), view: live.view('a') };
  const updates = [{ ...since(0), from: state.cursor + 1 }];
  while (!live.winner) {
    const { cursor } = live.view('a');
    if (clock === 'tactics') live.playAiTurn();
    else for (let tick = 0; tick < 25 && !live.winner; tick++) live.step();
    updates.push(since(Math.max(0, cursor - 2)));
  }
  return { state, updates };
}

const START = 1_800_000_000_000;

function mapObjects() {
  const tile = fc.tuple(fc.integer({ min: 4080, max: 4095 }), fc.nat(15)).map(([x, y]) => tileAt(x, y));
  const values = {
    number: fc.oneof(fc.nat(300), fc.maxSafeNat()),
    text: fc.constantFrom('', 'march', '\uFEFFÅsa 🐉', '2027-01-02T03:04:05Z'),
    flag: fc.boolean(),
    numbers: fc.array(tile, { minLength: 1, maxLength: 4 }).map(([first, ...rest]) => rest.reduce(extend, [first])),
  };
  const fields = {
    ...Object.fromEntries(FIELDS.map(([name, kind]) => [name, values[kind]])),
    id: fc.constantFrom(0, 1, 2, 40, 2 ** 40),
    x: fc.nat(4095),
    y: fc.nat(4095),
    state: fc.constantFrom(0, 100, 201, 999),
    departAt: fc.integer({ min: START - 3000, max: START + 3000 }),
    tileMs: fc.integer({ min: 1, max: 900 }),
  };
  return sampleOf(fc.record(fields, { requiredKeys: ['id', 'x', 'y', 'tileMs'] }), 150);
}

/** Written by the server's own code, with every field set and cleared, and a second snapshot. */
export function mapFrames() {
  const frames = [];
  let [screen, shown] = [new Screen(), new Map()];
  for (const [index, object] of mapObjects().entries()) {
    if (index === 90) [screen, shown] = [new Screen(), new Map()];
    if (index % 7 === 0 && shown.delete(object.id)) writeLeave(screen.pending, object.id);
    writeObject(screen.pending, object, shown.get(object.id));
    shown.set(object.id, object);
    if (index % 3 < 2) continue;
    const out = new ByteWriter();
    screen.flush(out, START + index);
    frames.push(Buffer.from(out.bytes.subarray(0, out.length)));
  }
  return frames;
}
