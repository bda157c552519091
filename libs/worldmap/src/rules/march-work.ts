// What a march does when it arrives, and when its work comes due.
import { dropAttackersShield } from './relations.js';
import type { March, Monster, ResourceNode, Stronghold } from './rows.js';
import { besiege } from './sieges/assault.js';
import { State } from './states.js';
import type { World } from './world.js';
import { alertGarrisons, scanRange } from './marches/collisions.js';
import { disband, finishRecruiting, recruit, rest, unload } from './marches/resting.js';
import { finishOccupying, gather, occupy, plunder } from './marches/spoils.js';
import { faultOf } from './marches/targets.js';
import { goBack } from './marches/travel.js';

function arrive(world: World, march: March): void {
  const order = march.order!;
  if (faultOf(world, march, order)) return void goBack(world, march);
  dropAttackersShield(world, march, order);
  const site = world.row(order.siteId);
  const isHome = march.path[0] === world.homeOf(march).tile;
  if (isHome) march = unload(world, march);
  const become = (state: State, changes?: Partial<March>) =>
    void world.update(march, { state, since: world.now, ...changes });
  switch (order.type) {
    case 'move':
    case 'stay':
      return become(isHome ? State.idle : State.staying);
    case 'garrison':
      return become(State.garrisoning, { dueAt: world.now });
    case 'siege':
      return become(State.besieging, { dueAt: world.now });
    case 'transfer':
      return become(State.transferred, { baseId: order.siteId });
    case 'rally':
      return become(State.rallied, { baseId: order.siteId });
    case 'deploy':
      return become(State.rallied);
    case 'recruit':
      return recruit(world, march);
    case 'occupy':
      return occupy(world, march, site as ResourceNode | Monster);
    case 'gather':
      return gather(world, march, site as ResourceNode);
    case 'plunder':
      return plunder(world, march, site as Stronghold);
    case 'recall':
    case 'retreat':
    case 'transport':
      return rest(world, march);
  }
}

export function marchIsDue(world: World, march: March): void {
  if (march.dismissed) return void goBack(world, march);
  switch (march.state) {
    case State.idle:
      return disband(world, march);
    case State.arrived:
      arrive(world, world.update(march, { dueAt: undefined }));
      return alertGarrisons(world, world.table.placeOf(march));
    case State.occupying:
      dropAttackersShield(world, march, march.order!);
      return finishOccupying(world, march);
    case State.gathering:
      return void goBack(world, march, 'transport');
    case State.garrisoning:
      return scanRange(world, march);
    case State.besieging:
      return besiege(world, march);
    case State.recruiting:
      return finishRecruiting(world, march);
  }
}
