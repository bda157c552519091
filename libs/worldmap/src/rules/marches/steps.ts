import { type Tile, tileAt, xOf, yOf } from '../../tiles.js';
import type { Walker } from '../../walker.js';
import { admits, hostileTo } from '../relations.js';
import type { March } from '../rows.js';
import { State } from '../states.js';
import type { World } from '../world.js';
import { alertGarrisons, collide } from './collisions.js';
import { goBack, halt, send } from './travel.js';

function isBarred(world: World, march: March, { tile, next }: Walker): boolean {
  const { areas } = world.ground;
  const gate = areas.gateAt(next);
  return gate !== undefined && gate !== areas.gateAt(tile) && !admits(world, world.table.gates.get(gate)!, march);
}

/** Two diagonal steps can cross without sharing a tile. Gives the tile of an enemy who is taking the other one. */
function crossing(world: World, march: March, { tile, next }: Walker): Tile | undefined {
  if (xOf(tile) === xOf(next) || yOf(tile) === yOf(next)) return undefined;
  for (const side of [tileAt(xOf(tile), yOf(next)), tileAt(xOf(next), yOf(tile))]) {
    if (world.table.present.count(side) === 0) continue;
    const crosses = ({ id }: March) => world.table.walkers.get(id)?.next === tile + next - side;
    if (world.table.crowdAt(side).passing.find(hostileTo(world, march), crosses)) return side;
  }
  return undefined;
}

function reroute(world: World, march: March): void {
  const { type } = march.order!;
  if (type === 'recall' || type === 'transport') goBack(world, march, type);
  else send(world, march, march.order!);
}

/** A march comes to its next tile. A retreat passes every gate, and meets nobody. */
export function takeStep(world: World, march: March, walker: Walker): void {
  const { table } = world;
  const fleeing = march.state === State.retreating;
  if (!fleeing && isBarred(world, march, walker)) return reroute(world, march);
  const side = fleeing ? undefined : crossing(world, march, walker);
  const ends = walker.ending && side === undefined;
  const { next } = walker;
  const from = table.placeOf(march);
  table.step(march, walker);

  if (side !== undefined)
    march = world.update(march, { path: [side, next, ...walker.rest.slice(1)], departAt: world.now });
  if (ends) {
    const gate = march.order!.type === 'siege' ? world.find(march.order!.siteId, 'pass', 'dock') : undefined;
    march = world.update(march, { ...halt(world, march), inside: gate?.tile });
  }
  const place = table.placeOf(march);
  if (!fleeing && (ends || place !== from) && collide(world, march)) return;
  if (ends) world.update(march, { state: State.arrived, dueAt: world.now });
  else if (!fleeing) alertGarrisons(world, place);
}
