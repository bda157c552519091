import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { forward, place } from '../core/geometry.js';
import type { Fighter } from './fighter.js';

/** Bodies that overlap by less are left at rest. */
const OVERLAP_TOLERANCE = 0.03;
/** The most that a body is pushed along each axis in one stride. */
const MAX_PUSH = 0.3;
/** How far a walker steps aside, for each unit of overlap with a body that stands in its way. */
const SIDESTEP = 0.7;

/** Pushes are whole multiples of 2⁻¹², so their sum is exact and the same in any order. */
const onGrid = (value: number) => Math.trunc(value * 4096) / 4096;
const limited = (value: number) => Math.max(-MAX_PUSH, Math.min(MAX_PUSH, value));

/** The hidden and the thrown pass through others. */
const isSolid = ({ unit }: Fighter) => unit.flightTicks === 0 && !(unit.flags & Flag.hidden);

/** Pushes two bodies out of each other. A walker gives way to one who stands. */
function pushApart(a: Fighter, b: Fighter): void {
  if (!isSolid(a) || !isSolid(b)) return;
  const dx = a.unit.x - b.unit.x;
  const dy = a.unit.y - b.unit.y;
  const away = Math.sqrt(dx * dx + dy * dy);
  const overlap = a.unit.radius + b.unit.radius - away;
  // On one spot, enemies part toward their own sides, and allies along the line by slot.
  const areAllies = a.unit.side === b.unit.side;
  let x = away > 0 ? dx / away : areAllies ? 0 : -forward(a.unit);
  let y = away > 0 ? dy / away : areAllies ? Math.sign(a.unit.slot - b.unit.slot) : 0;
  if (a.isWalking === b.isWalking) {
    const pushX = onGrid((x * overlap) / 2);
    const pushY = onGrid((y * overlap) / 2);
    a.pushX += pushX;
    a.pushY += pushY;
    b.pushX -= pushX;
    b.pushY -= pushY;
    return;
  }
  const walker = a.isWalking ? a : b;
  if (walker === b) {
    x = -x;
    y = -y;
  }
  // Round the obstacle on the side that it already leans to; head-on, its slot decides.
  const lean = walker.vy * x - walker.vx * y || (walker.unit.slot % 2 === 0 ? x : -x);
  const aside = Math.sign(lean) * SIDESTEP;
  walker.pushX += onGrid((x - y * aside) * overlap);
  walker.pushY += onGrid((y + x * aside) * overlap);
}

/** The x, y and radius of each body, side by side for the sweep. Separation never yields, so all battles share them. */
let circles = new Float64Array(0);

/** They are nearly in order from the stride before, which suits an insertion sort. */
function sortByY(bodies: Fighter[]): void {
  for (let index = 1; index < bodies.length; index++) {
    const body = bodies[index]!;
    const { y } = body.unit;
    let at = index;
    for (; at > 0 && bodies[at - 1]!.unit.y > y; at--) bodies[at] = bodies[at - 1]!;
    if (at !== index) bodies[at] = body;
  }
}

/** Separates overlapping bodies, all from the same positions. It keeps `bodies` sorted by y, to sweep along it. */
export function separate(battle: Battle, bodies: Fighter[]): void {
  sortByY(bodies);
  const count = bodies.length;
  if (circles.length < 3 * count) circles = new Float64Array(6 * count);
  const spots = circles;
  let largest = 0;
  for (let index = 0; index < count; index++) {
    const { x, y, radius } = bodies[index]!.unit;
    spots[3 * index] = x;
    spots[3 * index + 1] = y;
    spots[3 * index + 2] = radius;
    if (radius > largest) largest = radius;
  }

  for (let first = 0; first < count; first++) {
    const x = spots[3 * first]!;
    const y = spots[3 * first + 1]!;
    const radius = spots[3 * first + 2]!;
    for (let second = first + 1; second < count; second++) {
      const dy = y - spots[3 * second + 1]!;
      if (-dy >= radius + largest) break;
      const dx = x - spots[3 * second]!;
      const rest = radius + spots[3 * second + 2]! - OVERLAP_TOLERANCE;
      if (dx * dx + dy * dy < rest * rest && rest > 0) pushApart(bodies[first]!, bodies[second]!);
    }
  }

  battle.bodiesChanged = false;
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index]!;
    if (body.pushX === 0 && body.pushY === 0) continue;
    place(battle, body.unit, body.unit.x + limited(body.pushX), body.unit.y + limited(body.pushY));
    body.pushX = body.pushY = 0;
  }
}
