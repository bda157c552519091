import type { Battle } from './battle.js';
import type { Unit } from './unit.js';

export interface Point {
  x: number;
  y: number;
}

/** Separation leaves bodies slightly apart, and must still count as touching. */
export const SLACK = 0.05;

export interface Body extends Point {
  radius: number;
}

/** In tactics, every body fills its cell. */
export const CELL_RADIUS = 0.5;

export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** From the edge of one body to the edge of the other. */
export const gap = (a: Unit, b: Unit): number => distance(a, b) - (a.radius + b.radius);

export function isWithin(a: Body, b: Body, range: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = range + SLACK + a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

/** The sign of x in which a unit's team advances. */
export const forward = (unit: Unit): number => (unit.side === 0 ? 1 : -1);

/** The direction from a unit to a spot, of length 1. From the spot itself, it is forward. */
export function heading(from: Unit, x: number, y: number): Point {
  const dx = x - from.x;
  const dy = y - from.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  return length > 0 ? { x: dx / length, y: dy / length } : { x: forward(from), y: 0 };
}

/** Puts a unit on a spot, or on the nearest one inside the arena. */
export function place(battle: Battle, unit: Unit, x: number, y: number): void {
  const { halfWidth, halfHeight } = battle.rules;
  unit.x = x > halfWidth ? halfWidth : x < -halfWidth ? -halfWidth : x;
  unit.y = y > halfHeight ? halfHeight : y < -halfHeight ? -halfHeight : y;
  battle.crowds[unit.side].follow(unit);
  battle.bodiesChanged = true;
}

/** By its series, since `Math.cos` differs between engines. Good to 1e-15 up to 180 degrees. */
export function cosine(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let n = 30; n > 0; n -= 2) sum = 1 - (sum * radians * radians) / (n * (n - 1));
  return sum;
}
