// What is shown around a living figure: its bars, its effects and its state.
import { STATUS, type UnitState } from '#client';
import { INK } from '../art/colors.js';
import { addOval, paint } from './geometry.js';
import { fontOf } from './texts.js';
import { CAST_COLOR, footOf, HARM_COLOR, HEAL_COLOR, heightOf, type View } from './view.js';

const CONTROLLED = STATUS.cannotMove | STATUS.cannotAttack | STATUS.cannotCast | STATUS.taunted;
const MAX_PIPS = 5;

function drawAuras(view: View, { flags, shield }: UnitState, x: number, y: number, size: number): void {
  const { context, tick } = view;
  if (shield > 0 || flags & STATUS.invulnerable) {
    const color = flags & STATUS.invulnerable ? CAST_COLOR : '#cfeaff';
    const bubble = () => addOval(context, x, y - size * 0.44, size * 0.46, size * 0.54);
    paint(context, `${color}22`, bubble);
    paint(context, `${color}99`, bubble, size * 0.02);
  }
  if (!(flags & CONTROLLED)) return;
  paint(context, CAST_COLOR, () => {
    for (const star of [0, 2.1, 4.2]) {
      const angle = tick * 0.2 + star;
      addOval(context, x + Math.cos(angle) * size * 0.26, y - size * (0.84 - Math.sin(angle) * 0.07), size * 0.04);
    }
  });
}

/** `earlierHealth` is what it had a moment ago. The difference drains away. */
export function drawGauges(view: View, unit: UnitState, earlierHealth: number): void {
  const { context, scene } = view;
  const { health, maxHealth, shield, resource, maxResource } = unit;
  const [foot, size] = [footOf(view, unit), heightOf(view, unit)];
  drawAuras(view, unit, foot.x, foot.y, size);
  if (scene.log.units[unit.index]?.object && health >= maxHealth) return;

  const [width, height] = [size * 0.62, Math.max(3, Math.min(7, size * 0.075))];
  // On a grid the bar stays in the unit's own cell, where it hides no neighbour.
  const [left, top] = [foot.x - width / 2, scene.log.grid ? foot.y + size * 0.04 : foot.y - size * 1.02 - height];
  const full = Math.max(maxHealth, health + shield);
  const bar = (color: string, share: number, y = top, thickness = height) => {
    context.fillStyle = color;
    context.fillRect(left, y, width * Math.min(1, share), thickness);
  };
  context.fillStyle = INK;
  context.fillRect(left - 1, top - 1, width + 2, height * (maxResource > 0 ? 1.4 : 1) + (maxResource > 0 ? 3 : 2));
  bar('#ffd8a8', earlierHealth / full);
  bar('#ffffff', (health + shield) / full);
  bar(scene.teamColor(unit.team), health / full);
  if (maxResource > 0) bar(CAST_COLOR, resource / maxResource, top + height + 1, height * 0.4);

  const timed = unit.effects.filter(({ endsAtTick }) => endsAtTick !== null).slice(0, MAX_PIPS);
  timed.forEach(({ id }, place) => {
    const polarity = scene.legend.polarities[id];
    const pip = () => addOval(context, left + height * (0.6 + place * 1.5), top - height, height * 0.55);
    paint(context, INK, pip, 2);
    paint(context, polarity === 'positive' ? HEAL_COLOR : polarity === 'negative' ? HARM_COLOR : '#bcc2cd', pip);
  });

  const twin = scene.twinNumber(unit.index);
  if (twin === undefined || size < 30) return;
  const radius = Math.max(5.5, height);
  const [x, y] = [left - radius * 0.8, top + height / 2];
  paint(context, INK, () => addOval(context, x, y, radius));
  context.font = fontOf(Math.round(radius * 1.5));
  context.fillStyle = '#ffffff';
  context.fillText(`${twin}`, x, y + 0.5);
}
