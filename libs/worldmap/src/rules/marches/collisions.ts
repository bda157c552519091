// Decides which marches fight when they share a tile.
import { around, type Tile } from '../../tiles.js';
import { areAllies, areHostile, dropShield, isShielded } from '../relations.js';
import type { March } from '../rows.js';
import { DEFENCE_LISTS, isMoving, State } from '../states.js';
import type { World } from '../world.js';
import { halt } from './travel.js';
import { canFight, workOf } from './troops.js';

const RANKS = new Map(DEFENCE_LISTS.flatMap((states, rank) => states.map((state) => [state, rank])));

export const attackList = (world: World, tile: Tile): March[] =>
  world
    .all(world.table.contesting.get(tile), 'march')
    .filter(({ contest }) => contest?.side === 'attack')
    .sort((a, b) => a.contest!.at - b.contest!.at);

/** The marches in a tile's defence lists, in the order of collision. One whose first order may yet be refused is in none. */
export function defenceList(world: World, tile: Tile, among: (march: March) => boolean = () => true): March[] {
  const site = world.siteAt(tile);
  const sheltered = isShielded(world, site) ? site?.guildId : undefined;
  return world
    .all(world.table.present.get(tile), 'march')
    .filter(among)
    .filter((march) => march.order && march.contest?.side !== 'attack' && RANKS.has(workOf(march)))
    .filter((march) => canFight(march) && march.guildId !== sheltered)
    .sort((a, b) => RANKS.get(workOf(a))! - RANKS.get(workOf(b))!);
}

function isRaiding(world: World, { order }: March, tile: Tile): boolean {
  return (order?.type === 'siege' || order?.type === 'plunder') && world.ground.anchor(order.tile) === tile;
}

export const opposes = (world: World, attacker: March, defender: March, tile: Tile): boolean =>
  areHostile(world, attacker, defender) && (workOf(defender) !== State.idle || isRaiding(world, attacker, tile));

export function enlist(world: World, march: March, tile: Tile, side: 'attack' | 'defend'): void {
  const contest = { tile, side, at: world.now };
  world.update(march, { ...halt(world, march), state: State.waiting, resume: workOf(march), contest });
}

/** Stops the passers-by that an attacker has caught. */
export function pin(world: World, attackers: readonly March[], tile: Tile): void {
  for (const defender of defenceList(world, tile, ({ state }) => isMoving(state))) {
    if (attackers.some((attacker) => opposes(world, attacker, defender, tile))) {
      enlist(world, defender, tile, 'defend');
    }
  }
}

function attack(world: World, march: March, tile: Tile): true {
  enlist(world, march, tile, 'attack');
  pin(world, [march], tile);
  return true;
}

/** Puts a march that has come onto a tile into its attack list or its defence, if it must fight there. */
export function collide(world: World, march: March): boolean {
  const { table } = world;
  const tile = table.placeOf(march);
  const isAlly = (id: number) => areAllies(table.rows.get(id) as March, march);
  if (table.contesting.get(tile).length === 0 && table.present.get(tile).every(isAlly)) return false;
  const attackers = attackList(world, tile);
  if (attackers.some((attacker) => areAllies(attacker, march))) return attack(world, march, tile);
  const defenders = defenceList(world, tile).filter(({ id }) => id !== march.id);
  if (defenders.some((defender) => opposes(world, march, defender, tile))) {
    if (world.ground.anchor(march.order!.tile) === tile && march.order!.siteId !== world.homeOf(march).id) {
      dropShield(world, march.guildId);
    }
    return attack(world, march, tile);
  }
  if (!attackers.some((attacker) => areHostile(world, attacker, march))) return false;
  if (defenders.length === 0) return attack(world, march, tile);
  if (!isMoving(march.state)) return false;
  enlist(world, march, tile, 'defend');
  return true;
}

function sortie(world: World, garrison: March, tile: Tile): boolean {
  if (!defenceList(world, tile).some((defender) => opposes(world, garrison, defender, tile))) return false;
  dropShield(world, garrison.guildId);
  return attack(world, garrison, tile);
}

/** A march has joined a tile's defence lists: garrisons whose range covers the tile attack it. */
export function alertGarrisons(world: World, tile: Tile): void {
  for (const id of world.table.watching.get(tile)) {
    const garrison = world.find(id, 'march')!;
    if (garrison.state === State.garrisoning) sortie(world, garrison, tile);
  }
}

/** A garrison that has become free looks over its range. */
export function scanRange(world: World, march: March): void {
  const garrison = world.update(march, { dueAt: undefined });
  for (const tile of around(garrison.path[0]!, garrison.order!.range ?? 0)) {
    if (sortie(world, garrison, world.ground.anchor(tile))) return;
  }
}
