import { bodyOf, isCreature } from './bodies.js';
import { colorOf, INK, mix, rarityColor } from './colors.js';
import { drawEmblem } from './emblem.js';
import { drawShape } from './shape.js';

/** Anything of a pack. A catalogue's entry will do, with its kind added. */
export interface Subject {
  /** `relic`, `vessel`, `guildmaster`, `item`, `currency`, `ability` or any other. */
  kind: string;
  id: string;
  tags?: readonly string[];
  rarity?: string;
  /** Leaves out the backdrop and the frame, as for a currency beside a price. */
  bare?: boolean;
}

function drawBackdrop(context: CanvasRenderingContext2D, color: string): void {
  const glow = context.createRadialGradient(50, 42, 4, 50, 50, 72);
  glow.addColorStop(0, mix(color, INK, 0.35));
  glow.addColorStop(1, mix(color, INK, 0.86));
  context.fillStyle = glow;
  context.fillRect(0, 0, 100, 100);
  context.fillStyle = '#ffffff0d';
  context.beginPath();
  for (let ray = 0; ray < 10; ray++) {
    context.moveTo(50, 50);
    context.arc(50, 50, 80, (ray * Math.PI) / 5, ((ray + 0.5) * Math.PI) / 5);
  }
  context.fill();
}

function drawSubject(context: CanvasRenderingContext2D, subject: Subject): void {
  const { kind, id, tags, bare } = subject;
  if (kind === 'vessel' || kind === 'guildmaster') {
    context.transform(1.3, 0, 0, 1.3, -15, 4);
    drawShape(context, bodyOf({ vesselId: id, tags: [kind] }).shape, colorOf(id));
  } else if (kind === 'relic' && isCreature(id, tags)) {
    context.transform(0.84, 0, 0, 0.84, 8, 8);
    drawShape(context, bodyOf({ relicId: id, tags }).shape, colorOf(id));
  } else drawEmblem(context, subject, 50, 50, bare ? 100 : 78);
}

/** Draws a square portrait, with its top left corner at a point. The same subject always looks the same. */
export function drawPortrait(context: CanvasRenderingContext2D, subject: Subject, x: number, y: number, size: number) {
  const frame = new Path2D();
  frame.roundRect(1.5, 1.5, 97, 97, 14);
  const color = rarityColor(subject.rarity);
  context.save();
  context.transform(size / 100, 0, 0, size / 100, x, y);
  context.save();
  if (!subject.bare) {
    context.clip(frame);
    drawBackdrop(context, color);
  }
  drawSubject(context, subject);
  context.restore();
  context.strokeStyle = color;
  context.lineWidth = 3;
  if (!subject.bare) context.stroke(frame);
  context.restore();
}

const urls = new Map<string, string>();

/** A portrait for an `<img>` of up to `size` CSS pixels. Each is drawn once. */
export function portraitUrl(subject: Subject, size = 96): string {
  const key = JSON.stringify([subject.kind, subject.id, subject.tags, subject.rarity, subject.bare, size]);
  if (!urls.has(key)) {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = Math.ceil(size * devicePixelRatio);
    // A canvas kept in memory, rather than on the graphics card, is far quicker to read back.
    drawPortrait(canvas.getContext('2d', { willReadFrequently: true })!, subject, 0, 0, canvas.width);
    urls.set(key, canvas.toDataURL());
  }
  return urls.get(key)!;
}
