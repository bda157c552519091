import seedrandom from 'seedrandom';
import { around, nameOf, type Tile } from '../../tiles.js';
import { Refusal } from '../events.js';
import { marchesOf, requireHome } from '../marches/orders.js';
import { clearAway } from '../marches/resting.js';
import { dismiss } from '../marches/travel.js';
import type { Stronghold } from '../rows.js';
import type { World } from '../world.js';
import { makeRoom } from './absence.js';
import { freeTile, isFree, raise } from './places.js';

const NEAR = 24;

export interface Member {
  readonly guildId: string;
  readonly name: string;
  readonly allianceId?: string | undefined;
  readonly officer?: boolean;
}

/**
 * Gives a guild its home, at a free place: the nearest to `near`, or any, or else that of one of `absentIds`. A guild that
 * has one keeps it.
 */
export function join(world: World, member: Member, near?: Tile, absentIds: readonly string[] = []): Stronghold {
  if (!world.table.homes.has(member.guildId)) {
    const tile =
      near === undefined
        ? (freeTile(world, seedrandom(member.guildId)) ?? makeRoom(world, absentIds))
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
export function updateMember(world: World, { guildId, name, allianceId, officer }: Member): void {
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
