// Starting a march. Reachability is checked at once, and the path comes later from the pathfinder.
import { entrancesOf, planOf } from '../../map/city-plan.js';
import { isOpen, SIDES } from '../../map/terrain.js';
import { distance, type Path, type Tile } from '../../tiles.js';
import { admits, areAllies } from '../relations.js';
import { type Allegiance, canFight, type March, type Order, type RouteRequest, type Stronghold } from '../rows.js';
import { State } from '../states.js';
import { ms, type World } from '../world.js';
import { bankProgress, isLaden } from './troops.js';

interface Approach {
  readonly to: Tile;
  readonly entrance?: Tile;
}

const doorsOf = (world: World, tile: Tile) =>
  SIDES.map((side) => tile + side).filter((door) => isOpen(world.ground.map, door));

function approaches(world: World, { type, tile, siteId }: Order): Approach[] {
  const site = type === 'deploy' ? undefined : world.find(siteId, 'city', 'camp', 'pass', 'dock');
  if (site?.gate !== undefined && type === 'siege') {
    return world.ground.map.gates[site.gate]!.flatMap((part) => doorsOf(world, part).map((to) => ({ to })));
  }
  if (!site || site.gate !== undefined) return [{ to: tile }];
  const entrances = site.kind === 'city' ? entrancesOf(site.tile, planOf(site)) : [site.tile];
  return entrances.flatMap((entrance) => doorsOf(world, entrance).map((to) => ({ to, entrance })));
}

/** The gate that a traveller stands in is always open to it. */
export function closedGates(world: World, traveller: Allegiance, here: Tile): Set<number> {
  const within = world.ground.areas.gateAt(here);
  const closed = new Set<number>();
  for (const [number, gate] of world.table.gates) {
    if (number !== within && !admits(world, gate, traveller)) closed.add(number);
  }
  return closed;
}

/** With `anyGate`, closed gates count as open. */
export function planRoute(world: World, march: March, order: Order, anyGate = false): RouteRequest | undefined {
  const { ground, table, now } = world;
  const here = table.tileOf(march);
  const closed = anyGate ? new Set<number>() : closedGates(world, march, here);
  const ways = approaches(world, order);
  if (ways.some(({ to, entrance = to }) => entrance === here)) return { from: here, to: here, closed: [], at: now };
  const exits = ground.isWalkable(here) ? [here] : doorsOf(world, here);
  return exits
    .flatMap((from) => ways.map((way) => ({ ...way, from, closed: [...closed], at: now })))
    .sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to))
    .find(({ from, to }) => ground.areas.connected(from, to, closed));
}

function stateFor(march: March, { type }: Order): State {
  if (type === 'retreat' || !canFight(march)) return State.retreating;
  if (type === 'transfer') return State.transferring;
  if (type === 'rally' || type === 'deploy') return State.rallying;
  return type === 'transport' ? State.transporting : State.marching;
}

export function setOut(world: World, march: March, order: Order, route: RouteRequest): March {
  const here = world.table.tileOf(march);
  const there = route.to === here && route.entrance === undefined;
  return world.update(bankProgress(world, march), {
    order,
    state: stateFor(march, order),
    since: world.now,
    path: [here],
    tileMs: ms(world.settings.secondsPerTile),
    departAt: there ? world.now : undefined,
    wants: there ? undefined : route,
    dueAt: undefined,
    inside: undefined,
    resume: undefined,
    contest: undefined,
    fightId: undefined,
    primed: undefined,
    raidBattleId: undefined,
    dismissed: undefined,
  });
}

/** Takes the pathfinder's answer, unless the march has since had other orders. */
export function takeRoute(world: World, marchId: number, request: RouteRequest, found: Path): void {
  const march = world.find(marchId, 'march');
  const { wants } = march ?? {};
  if (!march || wants?.at !== request.at || wants.from !== request.from || wants.to !== request.to) return;
  const path = [...(march.path[0] === found[0] ? [] : march.path), ...found];
  if (wants.entrance !== undefined) path.push(wants.entrance);
  world.update(march, { path, wants: undefined, departAt: march.resume === undefined ? world.now : undefined });
}

export function baseOf(world: World, march: March): Stronghold {
  const base = world.find(march.baseId, 'post', 'camp');
  return base && areAllies(base, march) ? base : world.homeOf(march);
}

/** A march that no open way leads back is let through as a retreat, so that no vessel is ever stranded. */
export function goBack(world: World, march: March, type: 'recall' | 'retreat' | 'transport' = 'recall'): March {
  const laden = isLaden(march);
  const base = laden || type === 'transport' ? world.homeOf(march) : baseOf(world, march);
  const order: Order = { type: type === 'recall' && laden ? 'transport' : type, tile: base.tile, siteId: base.id };
  const route = planRoute(world, march, order);
  if (route) return setOut(world, march, order, route);
  return setOut(world, march, { ...order, type: 'retreat' }, planRoute(world, march, order, true)!);
}

/** Carries an order out if there is a way, and goes back if there is none. */
export function send(world: World, march: March, order: Order): void {
  const route = planRoute(world, march, order);
  if (route) setOut(world, march, order, route);
  else goBack(world, march);
}

/** Whether a march's order ends with its vessels back in their guild: it is on its way home, or heals there. */
export function isHomebound({ order }: March, home: Pick<Stronghold, 'id'>): boolean {
  return order?.siteId === home.id && ['recall', 'retreat', 'transport', 'recruit'].includes(order.type);
}

/** Sends a march back once it has finished any fight. One that retreats to a base that it now loses turns for home. */
export function dismiss(world: World, march: March, changes: Partial<March> = {}): void {
  if (march.state !== State.retreating)
    return void world.update(march, { ...changes, dismissed: true, dueAt: world.now });
  if (!('baseId' in changes) || isHomebound(march, world.homeOf(march))) return;
  goBack(world, world.update(march, changes), 'retreat');
}

/** Sends a march home for good: at once, or after the fight that it is in. */
export function disarm(world: World, march: March): void {
  const disarmed = world.update(march, { disarmed: true, baseId: undefined });
  if (march.fightId === undefined && march.state !== State.retreating) goBack(world, disarmed);
}

/** The changes that stop a march where it is, and keep the rest of its way. */
export const halt = (world: World, march: March): Partial<March> => ({
  path: world.table.walkers.get(march.id)?.rest ?? march.path,
  departAt: undefined,
});
