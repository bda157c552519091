import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { forward, place } from '../core/geometry.js';
import type { Fighter } from './fighter.js';

/** Bodies that overlap by less are left at rest. */
const GIVE = 0.03;
/** The most that a body is pushed along each axis in one stride. */
const MAX_PUSH = 0.3;
/** How far a walker steps aside, for each unit of overlap with a body that stands in its way. */
const SIDESTEP = 0.7;

/** Pushes are whole multiples of 2⁻¹², so their sum is exact and the same in any order. */
const onGrid = (value: number) => Math.trunc(value * 4096) / 4096;
const limited = (value: number) => Math.max(-MAX_PUSH, Math.min(MAX_PUSH, value));

/** Pushes one body out of another, along the direction (x, y). A walker gives way to one who stands. */
function push(fighter: Fighter, other: Fighter, x: number, y: number, overlap: number): void {
  if (fighter.isWalking === other.isWalking) {
    fighter.pushX += onGrid((x * overlap) / 2);
    fighter.pushY += onGrid((y * overlap) / 2);
  } else if (fighter.isWalking) {
    // Round the obstacle on the side that it already leans to; head-on, its slot decides.
    const lean = fighter.vy * x - fighter.vx * y || (fighter.unit.slot % 2 === 0 ? x : -x);
    const aside = Math.sign(lean) * SIDESTEP;
    fighter.pushX += onGrid((x - y * aside) * overlap);
    fighter.pushY += onGrid((y + x * aside) * overlap);
  }
}

function part(a: Fighter, b: Fighter, dx: number, dy: number, reach: number): void {
  const away = Math.sqrt(dx * dx + dy * dy);
  // On one spot, enemies part toward their own sides, and allies along the line by slot.
  const areAllies = a.unit.side === b.unit.side;
  const x = away > 0 ? dx / away : areAllies ? 0 : -forward(a.unit);
  const y = away > 0 ? dy / away : areAllies ? Math.sign(a.unit.slot - b.unit.slot) : 0;
  push(a, b, x, y, reach - away);
  push(b, a, -x, -y, reach - away);
}

/** The hidden and the thrown pass through others. */
const isSolid = ({ unit }: Fighter) => unit.flightTicks === 0 && !(unit.flags & Flag.hidden);

/** Parts overlapping bodies, all from the same positions. It keeps `bodies` sorted by y, to sweep along it. */
export function separate(battle: Battle, bodies: Fighter[]): void {
  let largest = 0;
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index]!;
    let at = index;
    for (; at > 0 && bodies[at - 1]!.unit.y > body.unit.y; at--) bodies[at] = bodies[at - 1]!;
    if (at !== index) bodies[at] = body;
    if (body.unit.radius > largest) largest = body.unit.radius;
  }

  for (let first = 0; first < bodies.length; first++) {
    const a = bodies[first]!;
    const { x, y, radius } = a.unit;
    for (let second = first + 1; second < bodies.length; second++) {
      const b = bodies[second]!;
      const dy = y - b.unit.y;
      if (-dy >= radius + largest) break;
      const dx = x - b.unit.x;
      const reach = radius + b.unit.radius;
      const rest = reach - GIVE;
      if (dx * dx + dy * dy < rest * rest && rest > 0 && isSolid(a) && isSolid(b)) part(a, b, dx, dy, reach);
    }
  }

  battle.stirred = false;
  for (const body of bodies) {
    if (body.pushX === 0 && body.pushY === 0) continue;
    place(battle, body.unit, body.unit.x + limited(body.pushX), body.unit.y + limited(body.pushY));
    body.pushX = body.pushY = 0;
  }
}
