import { worldSettings } from '#content';
import { raiseCity, rankAt } from '../src/map/city-plan.js';
import * as map from '../src/index.js';
import { advance, Ground, Pathfinder, tileAt, World } from '../src/index.js';

export const CITY = tileAt(20, 20);
export const [NORTH_PASS, SOUTH_PASS] = [tileAt(40, 5), tileAt(40, 35)];

/** 60 × 40: a city in the west, a wall at x = 40 with two passes, and a sealed tile at (58, 38). */
function field(rank = {}) {
  const grid = map.blankGrid(60, 40);
  grid.open.fill(1);
  for (let y = 0; y < 40; y++) grid.open[y * 60 + 40] = 0;
  for (const [x, y] of [
    [57, 38],
    [59, 38],
    [58, 37],
    [58, 39],
  ])
    grid.open[y * 60 + x] = 0;
  raiseCity(grid, CITY, rank.plan);
  return {
    ...grid,
    regions: [],
    gates: [[NORTH_PASS], [SOUTH_PASS]],
    gateKinds: ['pass', 'pass'],
    cities: [CITY],
    cityRanks: [rank],
  };
}

const surveyed = (drawn) => ({ ground: new Ground(drawn), pathfinder: new Pathfinder(drawn) });
const plainField = surveyed({ ...field(), cityRanks: undefined });
const guards = { garrisonEncounterId: 'guards', guardEncounterId: 'guards' };
const DEFAULTS = {
  secondsPerTile: 1,
  shieldSeconds: 0,
  captureReward: { gold: 100 },
  city: { garrison: 2, durability: 50, ...guards },
  pass: { garrison: 0, durability: 10 },
  camp: { garrison: 0, durability: 10 },
};

/** A world on a virtual clock. Routes are answered at once, and fights when `referee` or the test says so. */
export class Game {
  battles = 0;
  referee;
  /** Whether the pathfinder has yet to answer. */
  isLate = () => false;

  /** With `level`, the city is drawn at that one of the settings' `cityLevels`. */
  constructor(settings = {}, level?) {
    const environment = {
      settings: worldSettings.parse({ ...DEFAULTS, ...settings }),
      team: (encounterId) => ({ units: [{ relicId: encounterId === 'knights' ? 'lance' : 'spear' }] }),
      defines: () => true,
      newBattleId: () => `battle-${++this.battles}`,
      reportFault(error) {
        throw error;
      },
    };
    const { ground, pathfinder } = level ? surveyed(field(rankAt(environment.settings.cityLevels, level))) : plainField;
    this.pathfinder = pathfinder;
    this.world = new World(ground, environment, 0);
    map.populate(this.world, 'field');
  }

  /** A guild's name begins with the letter of its alliance. */
  guild(guildId, home = [2 + 2 * this.world.table.homes.size, 38]) {
    return map.join(this.world, { guildId, name: guildId, allianceId: guildId[0], officer: true }, tileAt(...home));
  }

  muster(guildId) {
    this.guild(guildId);
    const troops = { ticket: `${guildId}-${this.world.lastId}`, demolition: [10, 10] };
    return map.muster(this.world, guildId, { ...troops, team: { units: [{ relicId: 'a' }, { relicId: 'b' }] } });
  }

  /** Musters two vessels, puts them at `from`, and gives them an order. */
  march(guildId, from?, type = 'stay', to?, extra = {}) {
    const march = this.muster(guildId);
    if (from) this.world.update(march, { path: [tileAt(...from)] });
    this.order(march.id, type, to, extra);
    return march.id;
  }

  order(id, type, to?, extra = {}) {
    map.giveOrder(this.world, this.row(id).guildId, id, { type, tile: to && tileAt(...to), ...extra });
    this.run(0);
  }

  node(x, y, fields = {}) {
    const node = { kind: 'node', name: 'mine', currency: 'gold', amount: 100, fullAmount: 100, perSecond: 1 };
    return this.world.add({ ...node, tile: tileAt(x, y), ...fields }).id;
  }

  run(seconds) {
    const { world } = this;
    const until = world.now + Math.round(seconds * 1000);
    do {
      for (const { id, wants } of Array.from(world.table.routing.values())) {
        if (this.isLate()) continue;
        map.takeRoute(world, id, wants, this.pathfinder.find(wants.from, wants.to, new Set(wants.closed)));
      }
      if (this.referee) for (const fight of this.fights) this.settle(this.referee(fight), fight);
      advance(world, Math.min(until, world.now + 100));
    } while (world.now < until || (world.table.routing.size > 0 && !this.isLate()));
  }

  until(done, seconds = 4000) {
    const deadline = this.world.now + seconds * 1000;
    while (!done()) {
      if (this.world.now > deadline) throw new Error(`Still not ${done}`);
      this.run(0.1);
    }
  }

  /** The winner's vessels keep `left` of their health, and the loser's fall. */
  settle(winner, { battleId } = this.fights[0], left = 0.5) {
    const { teams } = this.world.events.findLast((event) => event.battleId === battleId);
    const health = teams.flatMap(({ units }, side) => units.map(() => (winner === 'ba'[side] ? 0 : left)));
    return map.settleFight(this.world, battleId, { winner, health });
  }

  get fights() {
    return [...this.world.table.fights.values()];
  }

  get pairs() {
    return this.fights.map(({ attackerId, defenderId }) => [attackerId, defenderId]);
  }

  row = (id) => this.world.row(id);
  site = (x, y) => this.world.siteAt(tileAt(x, y));
  state = (id) => (this.row(id) ? map.stateName(this.row(id).state) : 'disbanded');
  place = (id) => Object.values(map.pointOf(this.world.table.tileOf(this.row(id))));
  events = (type) => this.world.events.filter((event) => event.type === type);
}

export function refusal(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof map.Refusal) return error.code;
    throw error;
  }
  return 'accepted';
}
