import { isStronghold, type League } from '../rows.js';
import { changeHands } from '../sieges/capture.js';
import { forgetWar, requireOfficer } from '../sieges/wars.js';
import type { World } from '../world.js';

/** Frees all that an alliance held, and forgets its wars and friends, once it is no more. */
export function dissolve(world: World, allianceId: string): void {
  const { owned, leagues } = world.table;
  const ids = owned.get(allianceId);
  for (const row of ids.map((id) => world.row(id)!)) if (isStronghold(row)) changeHands(world, row);
  for (const war of world.all(ids, 'war')) forgetWar(world, war);
  const league = leagues.get(allianceId);
  if (league) world.remove(league);
}

export function setFriends(world: World, guildId: string, friends: readonly string[]): League {
  const allianceId = requireOfficer(world, guildId);
  const league = world.table.leagues.get(allianceId);
  for (const tile of world.table.contesting.keys()) world.table.stirred.add(tile);
  return league ? world.update(league, { friends }) : world.add<League>({ kind: 'league', allianceId, friends });
}
