import { isStronghold, type Diplomacy } from '../rows.js';
import { changeHands } from '../sieges/capture.js';
import { forgetWar, requireOfficer } from '../sieges/wars.js';
import type { World } from '../world.js';

/** Frees all that an alliance held, and forgets its wars and friends, once it is no more. */
export function dissolve(world: World, allianceId: string): void {
  const { owned, diplomacy } = world.table;
  const ids = owned.get(allianceId);
  for (const row of ids.map((id) => world.row(id)!)) if (isStronghold(row)) changeHands(world, row);
  for (const war of world.all(ids, 'war')) forgetWar(world, war);
  const relations = diplomacy.get(allianceId);
  if (relations) world.remove(relations);
}

export function setFriends(world: World, guildId: string, friends: readonly string[]): Diplomacy {
  const allianceId = requireOfficer(world, guildId);
  const relations = world.table.diplomacy.get(allianceId);
  for (const tile of world.table.contesting.keys()) world.table.dirtyTiles.add(tile);
  return relations
    ? world.update(relations, { friends })
    : world.add<Diplomacy>({ kind: 'league', allianceId, friends });
}
