import type { TeamSpec } from '#content';
import type { OrderType } from '#protocol';
import type { Role } from '../../map/city-plan.js';
import { contains } from '../../map/terrain.js';
import { nameOf, type Tile } from '../../tiles.js';
import { Refusal } from '../events.js';
import { areAllies, dropAttackersShield } from '../relations.js';
import type { March, Order, Stronghold } from '../rows.js';
import { State, stateName } from '../states.js';
import { ms, type World } from '../world.js';
import { faultOf } from './targets.js';
import { baseOf, goBack, planRoute, setOut } from './travel.js';
import { isBusy, isLaden, standing } from './troops.js';

/** A march that gets no first order within this time gives its vessels back. */
const MUSTER_SECONDS = 30;

export interface Command {
  readonly type: OrderType;
  readonly tile?: Tile;
  readonly range?: number;
  readonly role?: Role;
  readonly isNewcomer?: boolean | undefined;
}

export interface Troops {
  readonly ticket: string;
  readonly team: TeamSpec;
  readonly demolition: readonly number[];
}

export function requireHome(world: World, guildId: string): Stronghold {
  const home = world.table.homes.get(guildId);
  if (!home) throw new Refusal('not_permitted', 'The guild has not joined this world.');
  return home;
}

export const marchesOf = (world: World, guildId: string): March[] => world.all(world.table.owned.get(guildId), 'march');

export function muster(world: World, guildId: string, troops: Troops): March {
  const { tile, allianceId } = requireHome(world, guildId);
  return world.add<March>({
    kind: 'march',
    guildId,
    allianceId,
    ...troops,
    health: troops.team.units.map(() => 1),
    load: {},
    state: State.idle,
    since: world.now,
    dueAt: world.after(MUSTER_SECONDS),
    path: [tile],
    tileMs: ms(world.settings.secondsPerTile),
  });
}

function ownMarch(world: World, guildId: string, marchId: number): March {
  const march = world.find(marchId, 'march');
  if (!march) throw new Refusal('not_found', `There is no march ${marchId}.`);
  if (march.guildId !== guildId) throw new Refusal('not_your_march', `March ${marchId} belongs to another guild.`);
  if (isBusy(march) || march.disarmed || march.state === State.retreating) {
    throw new Refusal('march_busy', `March ${marchId} takes no orders while it is ${stateName(march.state)}.`);
  }
  return march;
}

function turnBack(world: World, march: March, type: 'recall' | 'retreat' | 'transport'): March {
  if (type === 'retreat' && isLaden(march)) {
    throw new Refusal('invalid_order', 'A march with a load cannot retreat. Transport it home.');
  }
  if (march.state === State.recruiting && world.table.tileOf(march) === world.homeOf(march).tile) {
    throw new Refusal('invalid_order', 'This march is at home. Its vessels come back as soon as they have healed.');
  }
  const atBase = baseOf(world, march).tile === world.table.tileOf(march);
  return goBack(world, atBase ? world.update(march, { baseId: undefined }) : march, type);
}

function toOrder(world: World, march: March, { type, range = 0, ...command }: Command): Order {
  const here = world.table.tileOf(march);
  if (type === 'stay') return { type, tile: here };
  const tile = command.tile ?? (type === 'recruit' ? world.homeOf(march).tile : undefined);
  if (tile === undefined) throw new Refusal('invalid_order', `The order "${type}" needs x and y.`);
  if (!contains(world.ground.map, tile)) throw new Refusal('blocked_tile', `${nameOf(tile)} lies outside the map.`);
  const site = world.siteAt(tile);
  if (!site && !world.ground.isWalkable(tile)) throw new Refusal('blocked_tile', `${nameOf(tile)} is blocked.`);
  if (type === 'move') return { type, tile };
  if (type !== 'garrison') return { type, tile: site?.tile ?? tile, siteId: site?.id };
  const most = world.settings.garrisonRange + (site?.kind === 'tower' && areAllies(site, march) ? 1 : 0);
  if (range > most) throw new Refusal('invalid_order', `A garrison here has a range of ${most} at most.`);
  return { type, tile, range, siteId: world.ground.isWalkable(tile) ? undefined : site?.id };
}

export function giveOrder(world: World, guildId: string, marchId: number, command: Command): March {
  let march = ownMarch(world, guildId, marchId);
  const { type, isNewcomer = false } = command;
  if (isNewcomer !== !!march.isNewcomer) march = world.update(march, { isNewcomer: isNewcomer || undefined });
  if (type === 'recall' || type === 'retreat' || type === 'transport') return turnBack(world, march, type);
  if (standing(march) === 0 && type !== 'recruit') {
    throw new Refusal('invalid_order', 'Every vessel of this march has fallen. It must recruit first.');
  }
  const order = toOrder(world, march, command);
  const fault = faultOf(world, march, order);
  if (fault) throw fault;
  const route = planRoute(world, march, order);
  if (!route) throw new Refusal('unreachable', `No way that is open to this march leads to ${nameOf(order.tile)}.`);

  dropAttackersShield(world, march, order);
  const moving = setOut(world, march, order, route);
  return type === 'rally' ? world.update(moving, { role: command.role ?? 'main' }) : moving;
}
