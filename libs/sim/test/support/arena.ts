import { buildPack, STARTER_PACK, withMechanics } from '#content';
import { compileRules, decodeLog, encodeLog, freezeInput, RealtimeBattle, runBattle, unpackEvents } from '#sim';
import { readPack } from '../../../../test/support/packs.js';

export const { pack: starter } = await readPack(STARTER_PACK);

/** Those that need none of its relics. */
export const starterEffects = starter.effects.filter(({ components }) => components.every((it) => !it.relicId));

const NAMED = [
  'effects',
  'abilities',
  'aiProfiles',
  'relics',
  'vessels',
  'perks',
  'items',
  'artifacts',
  'guildmasters',
  'traits',
  'grids',
];

/** Unless a test says otherwise, a unit stands still, has no armor and hurts nobody. */
const DUMMY = { max_health: 1000, attack_damage: 0, move_speed: 0, physical_armor: 0, magic_armor: 0 };

/** Compiles the starter pack's damage rules with some content of a test's own. */
export function rulesWith({ mechanics = [], ...content }) {
  const { stages, pipelines, damageTypes } = starter;
  const raw = { stages, pipelines, damageTypes, ...content };
  raw.attributes = [...starter.attributes, ...(content.attributes ?? [])];
  for (const kind of NAMED) raw[kind] = raw[kind]?.map((entry) => ({ name: entry.id, ...entry }));
  const { pack, problems } = withMechanics(mechanics, () => buildPack(raw));
  if (!pack) throw new Error(JSON.stringify(problems));
  return compileRules(pack, mechanics);
}

/**
 * Sets up a battle. Each unit is written as a relic and its place in one, and gets the relic id a0, a1, b0 and so on.
 * By default the first units of the two teams stand 2 apart, and attacks reach 0.6 beyond bodies 0.8 wide.
 */
function setUp({ a = [{}], b = [{}], teamA = {}, teamB = {}, commands = [], gridId, ...content }) {
  const relics = (content.relics ?? []).map((relic) => ({ ...relic, attributes: { ...DUMMY, ...relic.attributes } }));
  const team = (name, units, extra) => ({
    ...extra,
    units: units.map(({ x = 1, y = 0, spec, attributes, ...relic }, slot) => {
      relics.push({ id: name + slot, attributes: { ...DUMMY, ...attributes }, ...relic });
      return { relicId: name + slot, x, y, ...spec };
    }),
  });
  const teams = [team('a', a, teamA), team('b', b, teamB)];
  const rules = rulesWith({ ...content, relics });
  return { rules, input: freezeInput(rules, { teams, commands, gridId }) };
}

export const CLOCKS = ['realtime', 'tactics'];

/** Wide enough for `x` and `y` to mean about what they do in real time. */
const OPEN_GRID = { id: 'open', rows: Array(11).fill('aaaaaaaa.bbbbbbbb') };

/** Fights the same sort of battle to its end under either clock, for so many seconds at most. */
export function fought(clock, drawSeconds, setup) {
  const grid = clock === 'tactics' && { gridId: 'open', grids: [OPEN_GRID] };
  const { rules, input } = setUp({ ...setup, ...grid, settings: { drawSeconds } });
  const { winner, ticks, report, log } = runBattle(rules, input, '1');
  const all = decodeLog(encodeLog(log)).events;
  const events = (type) => all.filter((event) => event.type === type);
  const total = (amounts) => Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
  return {
    winner,
    ticks,
    report,
    events,
    taken: report.map(({ damageTaken }) => total(damageTaken)),
    /** The amount of each hit with some cause. */
    hits: (cause) => events('damage').flatMap((event) => (event.cause === cause ? event.amount : [])),
  };
}

/** The same in real time, to be run tick by tick. */
export function arena({ seed = '1', ...setup }) {
  const { a = [{}], b = [{}] } = setup;
  const { rules, input } = setUp(setup);
  const clock = new RealtimeBattle(rules, input, seed);
  const { units, log } = clock.battle;
  return {
    clock,
    a: units.slice(0, a.length),
    b: units.slice(a.length, a.length + b.length),
    stat: (unit, id) => unit.stats[rules.attributes.slot(id)],
    /** Runs up to the end of a tick. */
    until(tick) {
      while (clock.battle.now < tick && !clock.winner) clock.step();
      return this;
    },
    events: (type) => unpackEvents(log).filter((it) => it.type === type),
    result: () => runBattle(rules, input, seed),
  };
}

/** A unit whose attack reaches across the arena, once a second from tick 1. */
export const striker = (attack_damage, { attributes, ...more } = {}) => ({
  attributes: { attack_damage, attack_range: 20, ...attributes },
  ...more,
});

/** An ability that the first unit of a team casts once, at tick 1, at the nearest enemy. */
export const once = (id, actions, more = {}) => ({ id, range: 20, usesPerBattle: 1, actions, ...more });

/** An ability that an event sets off. */
export const triggered = (id, trigger, actions, more = {}) => ({
  id,
  activation: 'triggered',
  trigger,
  actions,
  ...more,
});

export const modify = (modifiers) => ({ type: 'modify', modifiers });
export const apply = (effectId, more = {}) => ({ type: 'apply_effect', effectId, ...more });
export const effectsOn = (unit) => unit.effects.map((effect) => effect.rule.id);
export const healthOf = (units) => units.map((unit) => unit.health);
export const ticksOf = (events) => events.map((event) => event.tick);
