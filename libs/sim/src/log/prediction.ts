// Health follows from damage, and a unit arrives where it was heading. So a stored log holds only each such word's
// distance from what was expected, which compresses far better. Stored logs depend on these guesses: never change one.
import { EVENT_SIZES, EVENT_TYPES, EVENTS, type EventType } from './events.js';

/** The places of the predicted fields in each event, counting its code and tick. 0 is one that it lacks. */
const LAYOUTS = EVENT_TYPES.map((type) => {
  const placeOf = (field: string, ...types: EventType[]) =>
    types.includes(type) ? 2 + Object.keys(EVENTS[type]).indexOf(field) : 0;
  return {
    health: placeOf('health', 'spawn', 'damage', 'heal', 'health', 'revive'),
    damage: placeOf('amount', 'damage'),
    healing: placeOf('amount', 'heal'),
    resource: placeOf('resource', 'resource'),
    x: placeOf('x', 'spawn', 'move', 'teleport', 'revive', 'cast'),
    vx: placeOf('vx', 'move'),
    /** A cast's place is its target's. */
    target: placeOf('target', 'cast'),
  };
});

class Body {
  health = 0;
  resource = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  movedAt = 0;
}

/** Turns the words into their distances from what was expected, in place; or with `restore`, back again. */
export function applyPredictions(words: Int32Array, ticksPerSecond: number, restore: boolean): void {
  const bodies: Body[] = [];
  // A cast at no unit has the target -1.
  const bodyOf = (unit: number) => (bodies[unit + 1] ??= new Body());
  /** It gives the true value, whichever way the word is turned. */
  const turn = (at: number, expected: number) => {
    const word = words[at]!;
    words[at] = restore ? word + expected : word - expected;
    return restore ? words[at] : word;
  };
  for (let at = 0, tick = 0; at < words.length; at += EVENT_SIZES[words[at]!]!) {
    tick = turn(at + 1, tick);
    const { health, damage, healing, resource, x, vx, target } = LAYOUTS[words[at]!]!;
    if (!health && !resource && !x) continue;
    const body = bodyOf(words[at + 2]!);
    if (resource) body.resource = turn(at + resource, body.resource);
    if (health) {
      const change = damage ? -words[at + damage]! : healing ? words[at + healing]! : 0;
      body.health = turn(at + health, Math.max(0, body.health + change));
    }
    if (!x) continue;
    const placed = target ? bodyOf(words[at + target]!) : body;
    const seconds = (tick - placed.movedAt) / ticksPerSecond;
    const nowX = turn(at + x, Math.round(placed.x + placed.vx * seconds) | 0);
    const nowY = turn(at + x + 1, Math.round(placed.y + placed.vy * seconds) | 0);
    if (target) continue;
    body.x = nowX;
    body.y = nowY;
    body.vx = vx && words[at + vx]!;
    body.vy = vx && words[at + vx + 1]!;
    body.movedAt = tick;
  }
}
