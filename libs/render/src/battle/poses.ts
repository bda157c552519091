// How each figure stands at one moment, worked out from the events around it.
import type { UnitState } from '#client';
import { clamp, distance, type Point } from './geometry.js';
import { type EventOf, STEP_TICKS } from './pacing.js';
import { isPlaced, type View } from './view.js';

export const WIND_UP_TICKS = 5;
const RECOVERY_TICKS = 8;
const FLINCH_TICKS = 5;
const FALL_TICKS = 12;
/** On a grid, this reaches the eight neighbours. */
const MELEE_REACH = 1.6;

export interface Pose {
  /** Where on the canvas it looks, as a direction. */
  heading: Point;
  isWalking: boolean;
  /** From −1, drawn back, to 1, at the moment of the blow. */
  swing: number;
  isMelee: boolean;
  /** 1 as it is hit, and then falling to 0. */
  flinch: number;
  /** From 0, upright, to 1, on the ground or gone. */
  fall: number;
  /** From 0 to 1 as it arrives. */
  growth: number;
  /** How far it has been thrown above the ground, from 0 to 1. */
  lift: number;
}

export const targetOf = ({ frame }: View, event: EventOf<'attack' | 'cast'>): Point | undefined =>
  event.type === 'cast' ? event : frame.units[event.target];

export function isMelee(view: View, event: EventOf<'attack' | 'cast'>): boolean {
  const [unit, target] = [view.frame.units[event.unit], targetOf(view, event)];
  if (!unit || !target) return false;
  if (view.scene.log.grid) return distance(unit, target) < MELEE_REACH;
  return event.flightTicks === 0 && (event.type === 'attack' || distance(unit, target) < MELEE_REACH + unit.size);
}

function headingOf({ camera }: View, from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return camera.turn({ x: (to.x - from.x) / length, y: (to.y - from.y) / length });
}

function restingPose(view: View, unit: UnitState): Pose {
  const target = view.frame.units[unit.target ?? -1];
  const isWalking = unit.alive && view.tick < view.scene.log.ticks && Math.hypot(unit.vx, unit.vy) > 0.2;
  const forward = { x: unit.x + (unit.team === 'b' ? -1 : 1), y: unit.y };
  const ahead = isWalking ? { x: unit.x + unit.vx, y: unit.y + unit.vy } : target?.alive ? target : forward;
  const heading = headingOf(view, unit, ahead);
  return { heading, isWalking, swing: 0, isMelee: false, flinch: 0, fall: unit.alive ? 0 : 1, growth: 1, lift: 0 };
}

function strike(view: View, event: EventOf<'attack' | 'cast'>, unit: UnitState): Partial<Pose> | undefined {
  const [melee, target] = [isMelee(view, event), targetOf(view, event)];
  const since = view.tick - event.tick - (melee ? event.flightTicks : 0);
  if (since < -WIND_UP_TICKS || since > RECOVERY_TICKS || !target) return undefined;
  const windUp = 1 + since / WIND_UP_TICKS;
  const swing = since >= 0 ? 1 - since / RECOVERY_TICKS : windUp < 0.6 ? -windUp / 0.6 : (windUp - 0.8) * 5;
  const isAimed = distance(unit, target) > 0.2;
  return { swing, isMelee: melee && isAimed, ...(isAimed && { heading: headingOf(view, unit, target) }) };
}

export function posesOf(view: View): Pose[] {
  const { frame, tick } = view;
  const poses = frame.units.map((unit) => restingPose(view, unit));
  for (const event of view.events) {
    const unit = 'unit' in event ? frame.units[event.unit] : undefined;
    if (!isPlaced(unit)) continue;
    const [pose, age] = [poses[unit.index]!, tick - event.tick];
    if (event.type === 'attack' || event.type === 'cast') Object.assign(pose, strike(view, event, unit));
    else if (age < 0) continue;
    else if (event.type === 'damage') pose.flinch = clamp(1 - age / FLINCH_TICKS);
    else if (event.type === 'death' || event.type === 'dismiss') pose.fall = unit.alive ? 0 : clamp(age / FALL_TICKS);
    else if (event.type === 'appear' && event.tick > 0) pose.growth = clamp(age / RECOVERY_TICKS);
    else if (event.type === 'displace') pose.lift = Math.sin(Math.PI * clamp(age / (event.flightTicks || 1)));
    else if (event.type === 'step' && age < STEP_TICKS)
      Object.assign(pose, { isWalking: true, heading: headingOf(view, unit, event) });
  }
  return poses;
}
