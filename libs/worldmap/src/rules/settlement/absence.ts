// The homes of players who stay away. The world does not know who plays, so its host tells it.
import type { Tile } from '../../tiles.js';
import { marchesOf } from '../marches/orders.js';
import { clearAway } from '../marches/resting.js';
import { dismiss } from '../marches/travel.js';
import type { Stronghold } from '../rows.js';
import type { World } from '../world.js';

/** After a long outage everyone seems to have been away, so a home always has this long from the first notice. */
const GRACE_MS = 86_400_000;

function remove(world: World, home: Stronghold): void {
  if (!home.leaving) world.update(home, { leaving: true });
  for (const march of marchesOf(world, home.guildId!)) dismiss(world, march, { baseId: undefined });
  clearAway(world, home.guildId!);
}

/**
 * Marks the home of a guild that is away, and removes it when told again after its time. `now` is the host's, since the
 * world's clock may be catching up.
 */
export function noteAbsence(world: World, guildId: string, dueAt: number, now = world.now): void {
  const home = world.table.homes.get(guildId);
  if (!home) return;
  const removeAt = Math.max(dueAt, home.removeAt ?? now + GRACE_MS);
  if (removeAt <= now || home.name === '') remove(world, home);
  else if (removeAt !== home.removeAt) world.update(home, { removeAt, leaving: undefined });
}

export function noteReturn(world: World, guildId: string): void {
  const home = world.table.homes.get(guildId);
  if (home?.removeAt !== undefined) world.update(home, { removeAt: undefined, leaving: undefined });
}

/** Removes the first of these guilds' homes that is marked and has no march out, and gives its tile. */
export function makeRoom(world: World, absentIds: readonly string[]): Tile | undefined {
  for (const guildId of absentIds) {
    const home = world.table.homes.get(guildId);
    if (home?.removeAt === undefined || marchesOf(world, guildId).length > 0) continue;
    remove(world, home);
    return home.tile;
  }
  return undefined;
}
