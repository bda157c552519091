import { INK } from '../art/colors.js';
import { clamp } from './geometry.js';
import type { SceneEvent } from './pacing.js';
import { CAST_COLOR, footOf, HARM_COLOR, HEAL_COLOR, heightOf, isPlaced, type View } from './view.js';

const LIFE_TICKS = 22;
const RISE_PIXELS = 26;
/** Where a text may go when its own place is taken, in its widths and heights, the nearest first. Row 1 has the bar. */
const PLACES = [0, -1, -2, 2]
  .flatMap((row) => [0, 0.75, -0.75].map((column) => ({ row, column })))
  .sort((a, b) => Math.hypot(a.row, a.column * 2) - Math.hypot(b.row, b.column * 2));

export const fontOf = (pixels: number) => `800 ${pixels}px system-ui, sans-serif`;

interface Text {
  unit: number;
  text: string;
  color: string;
  /** Its font size, relative to that of a plain hit. */
  size: number;
}

/** A text with its place. `x` and `y` are its centre when it first appears. */
interface Placed extends Text {
  tick: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A hit too small to round to 1 still shows that it did something. */
const figure = (amount: number) => `${amount < 1 ? amount : Math.round(amount)}`;

function textOf({ scene, frame }: View, event: SceneEvent): Text | false {
  if (!('unit' in event)) return false;
  const say = (text: string, color: string, size = 0.75, unit = event.unit) => ({ unit, text, color, size });
  const gain = (amount: number) => say(`+${figure(amount)}`, HEAL_COLOR, 0.9);
  switch (event.type) {
    case 'damage':
      return say(
        figure(event.amount) + (event.critical ? '!' : ''),
        scene.damageColor(event.channel),
        event.critical ? 1.4 : 1,
      );
    case 'heal':
      return event.amount >= 1 && event.cause !== 'regeneration' && gain(event.amount);
    case 'change':
      if (event.pool !== 'health' || event.amount === 0) return false;
      return event.amount > 0 ? gain(event.amount) : say(figure(-event.amount), scene.damageColor('direct'), 1);
    case 'miss':
      return say(event.outcome, '#dde2ea');
    case 'immune':
      return say('immune', '#dde2ea');
    case 'interrupt':
      return say('interrupted', '#dde2ea');
    case 'revive':
      return say('revived', HEAL_COLOR);
    case 'side':
      return say('changes sides', HARM_COLOR);
    case 'cast': {
      const over = isPlaced(frame.units[event.unit]) ? event.unit : event.target;
      return say(scene.name(event.ability, 'abilities'), CAST_COLOR, 0.75, over);
    }
    default:
      return false;
  }
}

const heightAt = ({ y, tick }: Placed, now: number) => y - ((now - tick) / LIFE_TICKS) * RISE_PIXELS;

/**
 * The numbers and words that float over the fight. All rise at one speed, so two that are apart at first stay apart.
 * One that finds no room is left out.
 */
export class FloatingTexts {
  private placed = new Map<SceneEvent, Placed | undefined>();

  /** For when the canvas has changed under them. */
  clear(): void {
    this.placed.clear();
  }

  draw(view: View): void {
    const { context, tick } = view;
    const current = view.events.filter(
      (event) => event.tick > 0 && event.tick <= tick && tick - event.tick < LIFE_TICKS,
    );
    this.placed = new Map(current.filter((event) => this.placed.has(event)).map((it) => [it, this.placed.get(it)]));
    const shown = [...this.placed.values()].filter((text) => !!text);
    for (const event of current) {
      if (this.placed.has(event)) continue;
      const text = textOf(view, event);
      const placed = text ? place(view, text, event.tick, shown) : undefined;
      this.placed.set(event, placed);
      if (placed) shown.push(placed);
    }
    context.strokeStyle = INK;
    for (const text of shown) {
      context.globalAlpha = 1 - ((tick - text.tick) / LIFE_TICKS) ** 6;
      context.font = fontOf(text.height - 2);
      context.lineWidth = text.height / 4.5;
      context.fillStyle = text.color;
      context.strokeText(text.text, text.x, heightAt(text, tick));
      context.fillText(text.text, text.x, heightAt(text, tick));
    }
    context.globalAlpha = 1;
  }
}

function place(view: View, text: Text, tick: number, others: readonly Placed[]): Placed | undefined {
  const { context, camera, scene } = view;
  const unit = view.frame.units[text.unit];
  if (!isPlaced(unit)) return undefined;
  const pixels = Math.round(Math.max(11, clamp(camera.scale * 0.3, 14, 20) * text.size));
  context.font = fontOf(pixels);
  const [width, height] = [context.measureText(text.text).width + 5, pixels + 2];
  const foot = footOf(view, unit);
  const head = foot.y - heightOf(view, unit) * (scene.log.grid ? 0.8 : 1.15) - height / 2;
  for (const { row, column } of PLACES) {
    const x = clamp(foot.x + column * Math.max(width * 1.35, 40), width / 2, view.width - width / 2);
    const y = Math.max(head, RISE_PIXELS + height / 2) + row * (height + 4);
    const isClear = (other: Placed) =>
      Math.abs(other.x - x) >= (other.width + width) / 2 ||
      Math.abs(heightAt(other, tick) - y) >= (other.height + height) / 2;
    if (y >= RISE_PIXELS && others.every(isClear)) return { ...text, tick, x, y, width, height };
  }
  return undefined;
}
