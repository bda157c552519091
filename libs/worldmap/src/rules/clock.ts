import { nameOf } from '../tiles.js';
import { resolveContest } from './marches/fights.js';
import { takeStep } from './marches/steps.js';
import { isBusy } from './marches/troops.js';
import { marchIsDue } from './march-work.js';
import { isStronghold, type March, type Row } from './rows.js';
import { respawn } from './settlement/content.js';
import { warIsDue } from './sieges/deployment.js';
import { strongholdIsDue } from './sieges/strongholds.js';
import { TICK_MS, type World } from './world.js';

/** The clock runs no further than this past an unanswered route, so that a world that catches up keeps its order. */
const ROUTE_GRACE_MS = 1000;
/**
 * While a fight is under way, one call advances the clock this far at most, or a siege could expire during a single
 * fight.
 */
const FIGHT_STRIDE_MS = 1000;

function runDue(world: World, row: Row): void {
  if (row.kind === 'march') {
    if (!isBusy(row)) marchIsDue(world, row);
  } else if (row.kind === 'war') warIsDue(world, row);
  else if (row.kind === 'node' || row.kind === 'monster') respawn(world, row);
  else if (isStronghold(row)) strongholdIsDue(world, row);
}

/**
 * A rule that throws is rolled back and reported. That stalls one row or tile, instead of failing every tick of the
 * world.
 */
function tryRule(world: World, subject: () => string, rule: () => void): boolean {
  const mark = world.mark();
  try {
    rule();
    return true;
  } catch (error) {
    world.rewind(mark);
    world.environment.reportFault(error, subject());
    return false;
  }
}

/** `failed` has the time at which each timer failed, since undoing a row sets its timer again. */
function runTimer(world: World, failed: Map<number, number>): void {
  const { timeline, walkers, rows } = world.table;
  const at = timeline.least;
  const id = timeline.pop();
  const row = rows.get(Math.abs(id));
  const walker = id < 0 ? walkers.get(-id) : undefined;
  if (!row || (id > 0 ? row.dueAt : walker?.nextAt) !== at || failed.get(id) === at) return;
  const rule = () => (walker ? takeStep(world, row as March, walker) : runDue(world, row));
  if (!tryRule(world, () => `${row.kind} ${row.id}`, rule)) failed.set(id, at);
}

function runContests(world: World): void {
  const { dirtyTiles } = world.table;
  const tiles = [...dirtyTiles];
  dirtyTiles.clear();
  for (const tile of tiles) {
    const rule = () => resolveContest(world, tile) && dirtyTiles.add(tile);
    if (!tryRule(world, () => nameOf(tile), rule)) dirtyTiles.delete(tile);
  }
}

/**
 * Works through everything that is due up to `until`, in order. It stops sooner, with `world.now` behind,
 * after `budget` timers, or to wait for the pathfinder or a fight.
 */
export function advance(world: World, until: number, budget = Infinity): void {
  const { timeline, dirtyTiles, routing, fights } = world.table;
  const failed = new Map<number, number>();
  for (;;) {
    for (; timeline.least <= world.now; budget--) runTimer(world, failed);
    if (fights.size > 0) until = Math.min(until, world.now + FIGHT_STRIDE_MS);
    const [oldest] = routing.size > 0 ? routing.values() : [];
    const limit = Math.min(until, (oldest?.wants?.at ?? Infinity) + ROUTE_GRACE_MS);
    if (world.now >= limit || budget <= 0) return;
    const tick = dirtyTiles.size > 0 ? (Math.floor(world.now / TICK_MS) + 1) * TICK_MS : Infinity;
    world.now = Math.min(limit, tick, timeline.least);
    if (world.now !== tick) continue;
    while (timeline.least <= world.now) runTimer(world, failed);
    runContests(world);
  }
}
