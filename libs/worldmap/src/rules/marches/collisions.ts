// Decides which marches fight when they share a tile.
import { around, type Tile } from '../../tiles.js';
import { sideOf } from '../crowd.js';
import { areHostile, dropShield, hostileTo, isShielded } from '../relations.js';
import { type March, workOf } from '../rows.js';
import { isMoving, State } from '../states.js';
import type { World } from '../world.js';
import { halt } from './travel.js';

/** A guild's marches on its own shielded home defend nothing, and cannot be attacked. */
export function isSheltered(world: World, { guildId }: March, tile: Tile): boolean {
  const site = world.siteAt(tile);
  return isShielded(world, site) && site?.guildId === guildId;
}

function isRaiding(world: World, { order }: March, tile: Tile): boolean {
  return (order?.type === 'siege' || order?.type === 'plunder') && world.ground.anchor(order.tile) === tile;
}

export const opposes = (world: World, attacker: March, defender: March, tile: Tile): boolean =>
  areHostile(world, attacker, defender) &&
  (workOf(defender) !== State.idle || isRaiding(world, attacker, tile)) &&
  !isSheltered(world, defender, tile);

/** Whether a tile's defence lists hold a march that this one would fight. */
export function hasOpponent(world: World, march: March, tile: Tile): boolean {
  if (world.table.present.count(tile) === 0) return false;
  const { defenders } = world.table.crowdAt(tile);
  return !!defenders.find(hostileTo(world, march), (defender) => opposes(world, march, defender, tile));
}

export function enlist(world: World, march: March, tile: Tile, side: 'attack' | 'defend'): void {
  const contest = { tile, side, at: world.now };
  world.update(march, { ...halt(world, march), state: State.waiting, resume: workOf(march), contest });
}

/** Stops the passers-by of the sides that an attacker has caught. */
export function pin(world: World, tile: Tile, isCaught: (march: March) => boolean): void {
  for (const march of Array.from(world.table.crowdAt(tile).passing.where(isCaught))) {
    if (!isSheltered(world, march, tile)) enlist(world, march, tile, 'defend');
  }
}

function attack(world: World, march: March, tile: Tile): true {
  enlist(world, march, tile, 'attack');
  pin(world, tile, hostileTo(world, march));
  return true;
}

/** Puts a march that has come onto a tile into its attack list or its defence, if it must fight there. */
export function collide(world: World, march: March): boolean {
  const { table } = world;
  const tile = table.placeOf(march);
  if (table.contesting.count(tile) === 0 && table.present.count(tile) === 1) return false;
  const { attackers, defenders } = table.crowdAt(tile);
  if (attackers.has(sideOf(march))) return attack(world, march, tile);
  if (hasOpponent(world, march, tile)) {
    if (world.ground.anchor(march.order!.tile) === tile && march.order!.siteId !== world.homeOf(march).id) {
      dropShield(world, march.guildId);
    }
    return attack(world, march, tile);
  }
  if (!attackers.find(hostileTo(world, march))) return false;
  const isOther = (defender: March) => defender.id !== march.id && !isSheltered(world, defender, tile);
  if (!defenders.find(() => true, isOther)) return attack(world, march, tile);
  if (!isMoving(march.state)) return false;
  enlist(world, march, tile, 'defend');
  return true;
}

function sortie(world: World, garrison: March, tile: Tile): boolean {
  if (!hasOpponent(world, garrison, tile)) return false;
  dropShield(world, garrison.guildId);
  return attack(world, garrison, tile);
}

/** A march has joined a tile's defence lists: garrisons whose range covers the tile attack it. */
export function alertGarrisons(world: World, tile: Tile): void {
  const alerted = world.table.watching.get(tile)?.where((garrison) => hasOpponent(world, garrison, tile));
  for (const garrison of alerted ? Array.from(alerted) : []) sortie(world, garrison, tile);
}

/** A garrison that has become free looks over its range. */
export function scanRange(world: World, march: March): void {
  const garrison = world.update(march, { dueAt: undefined });
  for (const tile of around(garrison.path[0]!, garrison.order!.range ?? 0)) {
    if (sortie(world, garrison, world.ground.anchor(tile))) return;
  }
}
