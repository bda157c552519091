// Projectiles, blows and bursts. Each follows from its event and its age alone.
import { colorOf } from '../art/colors.js';
import { lookOf } from './figures.js';
import { addOval, between, distance, noise, paint, type Point } from './geometry.js';
import type { EventOf, SceneEvent } from './pacing.js';
import { isMelee, targetOf } from './poses.js';
import { CAST_COLOR, chestOf, footOf, HARM_COLOR, HEAL_COLOR, isPlaced, type View } from './view.js';

const BURST_TICKS = 14;
const FLASH_TICKS = 7;

/** Calls `draw` with the share of its time that has passed, and fades it out. */
function during({ context }: View, age: number, ticks: number, draw: (share: number) => void): void {
  if (age < 0 || age >= ticks) return;
  context.globalAlpha = 1 - (age / ticks) ** 2;
  draw(age / ticks);
  context.globalAlpha = 1;
}

function line({ context }: View, color: string, width: number, ...points: Point[]): void {
  paint(context, color, () => points.forEach(({ x, y }) => context.lineTo(x, y)), width);
}

function ring(view: View, at: Point, color: string, age: number, reach = 0.9): void {
  const { context, camera } = view;
  during(view, age, BURST_TICKS, (share) => {
    const [{ x, y }, radius] = [footOf(view, at), camera.scale * reach * (0.3 + Math.sqrt(share) * 0.7)];
    paint(context, color, () => addOval(context, x, y, radius, radius * 0.55), camera.scale * 0.1 * (1.1 - share));
  });
}

/** Specks that fly apart, and drift upwards by `rise`. */
function sparks(view: View, at: Point, color: string, age: number, seed: number, { reach = 0.6, rise = 0 } = {}): void {
  const { context, camera } = view;
  during(view, age, BURST_TICKS, (share) => {
    const { x, y } = chestOf(view, at);
    paint(context, color, () => {
      for (let spark = 0; spark < 6; spark++) {
        const angle = spark * 0.9 + noise(seed) * 6;
        const far = camera.scale * reach * Math.sqrt(share) * (0.5 + noise(seed, spark) * 0.6);
        const height = y + Math.sin(angle) * far - camera.scale * rise * share;
        addOval(context, x + Math.cos(angle) * far, height, camera.scale * 0.05 * (1.05 - share));
      }
    });
  });
}

function beam(view: View, from: Point, to: Point, color: string, age: number, jaggedness = 0): void {
  const { scale } = view.camera;
  during(view, age, FLASH_TICKS, (share) => {
    const points = [0, 1, 2, 3, 4, 5, 6].map((step) => {
      const { x, y } = between(from, to, step / 6);
      const offset = (axis: number) => (step % 6 ? (noise(step, axis, Math.floor(age / 2)) - 0.5) * jaggedness : 0);
      return { x: x + offset(0) * scale, y: y + offset(1) * scale };
    });
    line(view, color, scale * 0.16 * (1 - share), ...points);
    line(view, '#ffffff', scale * 0.05 * (1 - share), ...points);
  });
}

function slash(view: View, from: Point, to: Point, color: string, age: number): void {
  const { context, camera } = view;
  during(view, age, FLASH_TICKS, (share) => {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const { x, y } = between(from, to, 0.55);
    const arc = () => context.arc(x, y, camera.scale * 0.5, angle - 1.1 + share * 1.4, angle + 0.5 + share * 0.6);
    paint(context, color, arc, camera.scale * 0.11 * (1 - share));
  });
}

function projectile(view: View, from: Point, to: Point, share: number, color: string, kind: string): void {
  const { context, camera } = view;
  const [{ scale }, length] = [camera, distance(from, to) || 1];
  const back = (units: number): Point => {
    const flown = Math.max(0, share - (units * scale) / length);
    const { x, y } = between(from, to, flown);
    return { x, y: y - (kind === 'gun' ? 0 : Math.sin(Math.PI * flown) * length * 0.12) };
  };
  const head = back(0);
  if (kind === 'gun') return line(view, CAST_COLOR, scale * 0.06, back(0.8), head);
  if (kind === 'bow' || kind === 'crossbow') {
    line(view, '#ffffff40', scale * 0.03, back(1.3), back(0.5));
    line(view, '#e8cfa0', scale * 0.05, back(0.55), head);
    return line(view, '#ffffff', scale * 0.09, back(0.08), head);
  }
  const radius = scale * (kind === 'spell' ? 0.19 : 0.11);
  line(view, `${color}55`, radius * 1.5, back(0.9), back(0.45), head);
  paint(context, color, () => addOval(context, head.x, head.y, radius));
  paint(context, '#ffffff', () => addOval(context, head.x, head.y, radius * 0.5));
}

function strike(view: View, event: EventOf<'attack' | 'cast'>, age: number): void {
  const [unit, target] = [view.frame.units[event.unit], targetOf(view, event)];
  if (!unit || !target) return;
  const look = lookOf(view.scene, unit);
  const color = event.type === 'cast' ? colorOf(event.ability) : look.color;
  const [from, to, landed] = [chestOf(view, unit), chestOf(view, target), age - event.flightTicks];
  if (event.type === 'cast') ring(view, target, color, landed, 1.2);
  // A guildmaster has no body, so its spells come from the sky.
  if (!isPlaced(unit)) return beam(view, { x: to.x, y: to.y - view.camera.scale * 4 }, to, color, landed);
  if (distance(unit, target) < 0.2) return sparks(view, unit, color, landed, event.tick, { rise: 0.8 });
  if (isMelee(view, event)) return slash(view, from, to, event.type === 'cast' ? color : '#ffffff', landed);
  if (event.flightTicks === 0) return beam(view, from, to, color, age);
  const isShot = event.type === 'attack' || ['gun', 'bow', 'crossbow'].includes(look.emblem);
  if (landed < 0) projectile(view, from, to, age / event.flightTicks, color, isShot ? look.emblem : 'spell');
}

function explode(view: View, at: Point, age: number): void {
  const { context, camera } = view;
  during(view, age, BURST_TICKS, (share) => {
    const { x, y } = camera.toCanvas(at);
    const radius = camera.scale * (0.4 + Math.sqrt(share) * 0.55);
    paint(context, '#ff6a1f', () => addOval(context, x, y, radius));
    paint(context, '#ffe566', () => addOval(context, x, y, radius * 0.75 * (1 - share)));
  });
  sparks(view, at, '#ffe566', age, at.x + at.y * 64, { reach: 1.5 });
}

function drawEffect(view: View, event: SceneEvent, age: number): void {
  const { scene, frame } = view;
  if (event.type === 'attack' || event.type === 'cast') return strike(view, event, age);
  if (age >= BURST_TICKS) return;
  if (event.type === 'explosion') return explode(view, event, age);
  if (event.type === 'element') return sparks(view, event, colorOf(event.element), age, event.x + event.y * 64);
  const unit = 'unit' in event ? frame.units[event.unit] : undefined;
  if (!isPlaced(unit)) return;
  const seed = event.tick + unit.index;
  switch (event.type) {
    case 'damage':
      return sparks(view, unit, scene.damageColor(event.channel), age, seed, { reach: event.critical ? 1.1 : 0.6 });
    case 'heal':
      return event.cause === 'regeneration' ? undefined : sparks(view, unit, HEAL_COLOR, age, seed, { rise: 0.9 });
    case 'bounce': {
      const source = frame.units[event.source];
      return isPlaced(source)
        ? beam(view, chestOf(view, source), chestOf(view, unit), CAST_COLOR, age, 0.6)
        : undefined;
    }
    case 'revive':
      sparks(view, unit, CAST_COLOR, age, seed, { rise: 1.4 });
      return ring(view, unit, CAST_COLOR, age);
    case 'teleport':
    case 'side':
      sparks(view, unit, HARM_COLOR, age, seed, { rise: 0.6 });
      return ring(view, unit, HARM_COLOR, age);
    case 'appear':
    case 'reveal':
    case 'dismiss':
    case 'form':
    case 'death':
      return event.tick > 0 ? ring(view, unit, scene.teamColor(unit.team), age) : undefined;
    default:
      return;
  }
}

export function drawEffects(view: View): void {
  for (const event of view.events) if (event.tick <= view.tick) drawEffect(view, event, view.tick - event.tick);
}
