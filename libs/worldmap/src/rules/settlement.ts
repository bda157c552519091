// Who and what stands on the map: its first furnishing, homes, buildings and alliances.
import seedrandom from 'seedrandom';
import { campsOf } from '../map/city-plan.js';
import { encloses } from '../map/world-map.js';
import { around, nameOf, type Tile, xOf, yOf } from '../tiles.js';
import { Refusal } from './events.js';
import { middleOf } from './ground.js';
import { marchesOf, requireHome } from './marches/orders.js';
import { clearAway } from './marches/resting.js';
import { dismiss } from './marches/travel.js';
import { isStronghold, type League, type Monster, type ResourceNode, type Stronghold } from './rows.js';
import { changeHands } from './sieges/capture.js';
import { intact } from './sieges/strongholds.js';
import { requireOfficer } from './sieges/wars.js';
import type { World } from './world.js';

const RANDOM_TRIES = 200;
const NEAR = 24;

export interface Member {
  readonly guildId: string;
  readonly name: string;
  readonly allianceId?: string | undefined;
  readonly officer?: boolean;
}

const isFree = (world: World, tile: Tile) => world.ground.isBuildable(tile) && !world.table.sites.has(tile);

function freeTile(world: World, random: () => number): Tile | undefined {
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const tile = world.ground.tileOf(Math.floor(random() * world.ground.map.open.length));
    if (isFree(world, tile)) return tile;
  }
  return undefined;
}

function raise(world: World, fields: Pick<Stronghold, 'kind' | 'tile'> & Partial<Stronghold>): Stronghold {
  const [x, y] = [xOf(fields.tile), yOf(fields.tile)];
  const name = world.ground.map.regions.find(({ polygon }) => encloses(polygon, x, y))?.name ?? '';
  return world.add<Stronghold>({ name, ...intact(world, fields.kind), ...fields });
}

/** Fills a new world. */
export function furnish(world: World, seed: string): void {
  const { cities, gates, gateKinds, open } = world.ground.map;
  for (const tile of cities) {
    const { id: cityId } = raise(world, { kind: 'city', tile });
    campsOf(tile).forEach((camp, side) => raise(world, { kind: 'camp', tile: camp, cityId, side, built: false }));
  }
  gates.forEach((tiles, gate) => raise(world, { kind: gateKinds[gate]!, tile: middleOf(tiles), gate }));

  const random = seedrandom(seed);
  const ground = open.reduce((sum, tile) => sum + tile, 0) / 10_000;
  const scatter = (density: number, place: (tile: Tile) => void) => {
    for (let left = Math.round(density * ground); left > 0; left--) {
      const tile = freeTile(world, random);
      if (tile !== undefined) place(tile);
    }
  };
  for (const { id: name, currency, amount, perSecond, guardEncounterId: encounterId, density } of world.settings
    .nodes) {
    const fields = { name, currency, amount, fullAmount: amount, perSecond, encounterId };
    scatter(density, (tile) => world.add<ResourceNode>({ kind: 'node', tile, ...fields }));
  }
  for (const { id: name, encounterId, loot, density } of world.settings.monsters) {
    scatter(density, (tile) => world.add<Monster>({ kind: 'monster', tile, name, encounterId, loot }));
  }
}

/** Gives a guild its home, at a free place: the nearest to `near`, or any. A guild that has one keeps it. */
export function join(world: World, member: Member, near?: Tile): Stronghold {
  if (!world.table.homes.has(member.guildId)) {
    const tile =
      near === undefined
        ? freeTile(world, seedrandom(member.guildId))
        : [...around(near, NEAR)].find((one) => isFree(world, one));
    if (tile === undefined) {
      throw new Refusal(
        'limit_reached',
        `There is no free place ${near === undefined ? 'left' : `near ${nameOf(near)}`}.`,
      );
    }
    raise(world, { kind: 'home', tile, ...member, shieldUntil: world.after(world.settings.shieldSeconds) });
  }
  return world.table.homes.get(member.guildId)!;
}

/** Follows a change of name, alliance or rank. Marches that served the old alliance go home, as do all of a deleted guild's, which has no name. */
export function enrol(world: World, { guildId, name, allianceId, officer }: Member): void {
  const home = requireHome(world, guildId);
  const stays = home.allianceId === allianceId;
  if (!stays || home.name !== name || home.officer !== officer) world.update(home, { name, allianceId, officer });
  if (name === '') for (const march of marchesOf(world, guildId)) dismiss(world, march, { baseId: undefined });
  if (!stays) changeSides(world, guildId, allianceId);
  clearAway(world, guildId);
}

function changeSides(world: World, guildId: string, allianceId: string | undefined): void {
  for (const id of world.table.owned.get(guildId)) world.update(world.row(id) as Stronghold, { allianceId });
  for (const march of marchesOf(world, guildId)) {
    const serves = march.baseId !== undefined || world.find(march.order?.siteId, 'city', 'camp', 'post');
    if (serves) dismiss(world, march, { baseId: undefined });
  }
}

export function build(world: World, guildId: string, kind: 'post' | 'tower', tile: Tile): Stronghold {
  const home = requireHome(world, guildId);
  const owner = kind === 'post' ? requireOfficer(world, guildId) : guildId;
  const most = kind === 'post' ? world.settings.postsPerAlliance : world.settings.towersPerGuild;
  if (world.all(world.table.owned.get(owner), kind).length >= most) {
    throw new Refusal('limit_reached', `There may be ${most} ${kind}s. Abandon one first.`);
  }
  if (!isFree(world, tile)) throw new Refusal('blocked_tile', `Nothing can be built at ${nameOf(tile)}.`);
  return raise(world, { kind, tile, allianceId: home.allianceId, guildId: kind === 'tower' ? guildId : undefined });
}

export function abandon(world: World, guildId: string, siteId: number): void {
  const site = world.row(siteId);
  if (!site || !isStronghold(site)) throw new Refusal('not_found', `There is no building ${siteId}.`);
  const own = site.kind === 'tower' ? site.guildId === guildId : site.allianceId === requireOfficer(world, guildId);
  if (!own || site.kind === 'home') throw new Refusal('not_permitted', `This ${site.kind} is not yours to abandon.`);
  changeHands(world, site);
}

/** Frees all that an alliance held, once it is no more. */
export function dissolve(world: World, allianceId: string): void {
  for (const id of world.table.owned.get(allianceId)) changeHands(world, world.row(id) as Stronghold);
}

export function setFriends(world: World, guildId: string, friends: readonly string[]): League {
  const allianceId = requireOfficer(world, guildId);
  const league = world.table.leagues.get(allianceId);
  for (const tile of world.table.contesting.keys()) world.table.stirred.add(tile);
  return league ? world.update(league, { friends }) : world.add<League>({ kind: 'league', allianceId, friends });
}
