import seedrandom from 'seedrandom';
import { orderType } from '#protocol';
import * as map from '../src/index.js';
import { Game, refusal } from './game.js';

const GUILDS = ['a1', 'a2', 'b1', 'b2', 'c1', 'c2'];
const FAST = {
  secondsPerTile: 0.1,
  loadPerVessel: 20,
  recruitSeconds: 3,
  occupySeconds: 1,
  respawnSeconds: 1e6,
  raidShieldSeconds: 2,
  campBuildSeconds: 1,
  noticeSeconds: 2,
  siegeSeconds: 25,
  siegeCooldownSeconds: 1,
  formUpSeconds: 1,
  garrisonPauseSeconds: 0.3,
  guardPauseSeconds: 0.5,
  recoverySeconds: 15,
  captureReward: {},
  movePauseSeconds: 1,
  post: { durability: 20 },
  home: { durability: 20 },
};
const AIMS = { gather: 'node', transfer: 'post', rally: 'camp', recruit: 'post', plunder: 'home' };

/** Six guilds that do whatever comes to mind. */
export class Chaos extends Game {
  looted = 0;
  answered = 0;

  constructor(seed) {
    super(FAST);
    this.random = seedrandom(String(seed));
    this.isLate = () => this.random() < 0.3;
    for (const guild of GUILDS) this.guild(guild, this.anywhere());
    for (let index = 0; index < 5; index++) {
      if (!this.world.table.sites.has(map.tileAt(5, index)))
        this.node(5, index, { perSecond: 10, encounterId: index % 2 ? 'guards' : undefined });
    }
    const lair = map.tileAt(30, 10);
    if (!this.world.table.sites.has(lair))
      this.world.add({ kind: 'monster', name: 'wolf', tile: lair, encounterId: 'guards', loot: { pelts: 30 } });
    ['a', 'b', 'c'].forEach((allianceId, side) => {
      this.world.update(this.rows('camp')[side], { allianceId, built: true });
    });
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];
  anywhere = () => [Math.floor(this.random() * 60), Math.floor(this.random() * 40)];
  rows = (...kinds) => [...this.world.table.rows.values()].filter(({ kind }) => kinds.includes(kind));

  turn() {
    refusal(() => this.act());
    this.answer(0.7);
    this.run(this.random() * 0.6);
  }

  /** Battles and plundered guilds answer, some of them late. */
  answer(chance) {
    for (const fight of this.fights) {
      if (this.random() < chance)
        this.settle(this.pick(['a', 'a', 'a', 'b', 'draw', 'void']), fight, this.pick([0.9, 0.9, 0.9, 0]));
    }
    for (const { guildId, marchId, limit, victimId } of this.random() < chance
      ? this.events('plunder').slice(this.answered)
      : []) {
      map.takeLoot(this.world, guildId, marchId, { gold: limit }, victimId);
      this.looted += limit;
      this.answered++;
    }
  }

  /** As when a first order is refused. */
  dropUnordered() {
    for (const march of this.rows('march')) if (!march.order) map.disband(this.world, march);
  }

  endAlliance(allianceId) {
    for (const { guildId, name } of this.rows('home').filter((home) => home.allianceId === allianceId)) {
      map.updateMember(this.world, { guildId, name });
    }
    map.dissolve(this.world, allianceId);
  }

  act() {
    const { world } = this;
    const guild = this.pick(GUILDS);
    const type = this.pick([...orderType.options, 'siege', 'siege', 'rally', 'rally']);
    const site = this.pick(
      this.rows(...(AIMS[type] ? [AIMS[type]] : ['city', 'camp', 'pass', 'home', 'post', 'node', 'node', 'monster'])),
    );
    const to = site && this.random() < 0.9 ? Object.values(map.pointOf(site.tile)) : this.anywhere();
    const extra = { range: this.pick([0, 1]), role: this.pick(['main', 'demolition']) };
    const march = this.pick(this.rows('march'));
    const roll = this.random();
    if (roll < 0.01) map.noteAbsence(world, guild, 0);
    else if (roll < 0.03) map.moveHome(world, guild, map.tileAt(...this.anywhere()));
    else if (roll < 0.43) this.march(guild, undefined, type, to, extra);
    else if (roll < 0.7 && march) this.order(march.id, type, to, extra);
    else if (roll < 0.705 && march) map.disarm(world, march);
    else if (roll < 0.72 && march) map.dismiss(world, march, { baseId: undefined });
    else if (roll < 0.745) this.dropUnordered();
    else if (roll < 0.75) this.endAlliance(guild[0]);
    else if (roll < 0.85) map.declareWar(world, guild, this.rows('city')[0].id);
    else if (roll < 0.9) map.buildCamp(world, guild, this.pick(this.rows('camp')).id);
    else if (roll < 0.95) map.build(world, guild, this.pick(['post', 'tower']), map.tileAt(...this.anywhere()));
    else if (roll < 0.97) map.setFriends(world, guild, [this.pick(['a', 'b', 'c'])]);
    else if (roll < 0.99) map.abandon(world, guild, site?.id ?? 0);
    else
      map.updateMember(world, {
        guildId: guild,
        name: guild,
        allianceId: this.pick(['a', 'b', undefined]),
        officer: true,
      });
  }
}
