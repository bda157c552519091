// Closing a world gives every march back to its guild. Removing a closed one then clears the map.
import { Refusal } from '../events.js';
import { disband } from '../marches/resting.js';
import { bankProgress } from '../marches/troops.js';
import type { Closure } from '../rows.js';
import { forgetWar, isOpenWar } from '../sieges/wars.js';
import type { World } from '../world.js';

export function requireOpen({ table: { closure } }: World): void {
  if (closure?.isRemoved) throw new Refusal('not_found', 'This world has been removed.');
  if (closure) throw new Refusal('not_permitted', 'This world is closed.');
}

export function close(world: World, isRemoved = false): void {
  const { closure, rows } = world.table;
  if (closure) return void world.update(closure, { isRemoved: isRemoved || closure.isRemoved });
  world.add<Closure>({ kind: 'closure', isRemoved });
  for (const war of world.all([...rows.keys()], 'war')) if (isOpenWar(war)) forgetWar(world, war);
}

export function reopen(world: World): void {
  const { closure } = world.table;
  if (closure && !closure.isRemoved) world.remove(closure);
}

export const isErased = ({ table }: World): boolean => table.closure?.isRemoved === true && table.rows.size === 1;

/**
 * Does up to `budget` steps of what a closed world has left to do, and gives whether it stopped for the budget. Marches
 * are disbanded where they stand, since one that walked home could be robbed. One that fights waits for the outcome.
 */
export function windDown(world: World, budget: number): boolean {
  const { closure, marches, rows } = world.table;
  for (const id of marches) {
    const march = world.find(id, 'march')!;
    if (march.fightId !== undefined) continue;
    if (budget-- === 0) return true;
    disband(world, bankProgress(world, march));
  }
  if (!closure?.isRemoved || marches.size > 0) return false;
  for (const row of rows.values()) {
    if (row === closure) continue;
    if (budget-- === 0) return true;
    world.remove(row);
    if (row.kind === 'home' && row.name !== '') world.emit({ type: 'homeRemoved', guildId: row.guildId! });
  }
  return false;
}
