import { STATUS, type UnitState } from '#client';
import { type Body, bodyOf } from '../art/bodies.js';
import { colorOf, INK } from '../art/colors.js';
import { type Emblem, emblemOf, shapeOf } from '../art/emblem.js';
import { gripOf } from '../art/grip.js';
import { addOval, paint } from './geometry.js';
import type { Pose } from './poses.js';
import type { BattleScene } from './scene.js';
import { CAST_COLOR, footOf, heightOf, type View } from './view.js';

interface Look extends Body {
  key: string;
  emblem: Emblem;
  color: string;
}

const looks = new WeakMap<BattleScene, Map<string, Look>>();

export function lookOf(scene: BattleScene, { index, form: relicId = '' }: UnitState): Look {
  const { vesselId, object } = scene.log.units[index] ?? {};
  const known = looks.get(scene) ?? looks.set(scene, new Map()).get(scene)!;
  const key = `${relicId} ${vesselId} ${object}`;
  if (!known.has(key)) {
    const tags = scene.tagsOf(relicId);
    const body = bodyOf({ relicId, vesselId, tags, object });
    known.set(key, { ...body, key, emblem: emblemOf('relic', relicId, tags), color: colorOf(relicId) });
  }
  return known.get(key)!;
}

/** The shadow, and a ring in the colour of the side that it fights for. */
export function drawBase(view: View, unit: UnitState, isSelected: boolean): void {
  const { context, scene, tick } = view;
  const { x, y } = footOf(view, unit);
  const radius = heightOf(view, unit) * 0.32;
  const ring = (size: number) => () => addOval(context, x, y - radius * 0.1, radius * size, radius * size * 0.45);
  paint(context, '#00000050', ring(1));
  if (unit.team !== 'neutral') paint(context, scene.teamColor(unit.team), ring(1), radius * 0.09);
  if (isSelected) paint(context, '#ffffff', ring(1.25), radius * 0.14);
  if (!unit.casting) return;
  const share = Math.min(1, (tick - unit.casting.fromTick) / (unit.casting.toTick - unit.casting.fromTick));
  const arc = () => context.ellipse(x, y, radius * 1.5, radius * 0.68, 0, 0, 2 * Math.PI * share);
  paint(context, CAST_COLOR, arc, radius * 0.16);
}

function drawHeld({ context, sprites }: View, { emblem, color }: Look, { swing }: Pose, size: number): void {
  const grip = gripOf(emblem, swing);
  const length = size * grip.length;
  context.translate(size * grip.x, size * grip.y);
  context.rotate(grip.angle);
  const sprite = { key: emblem, shape: shapeOf(emblem), accent: color };
  sprites.draw(context, sprite, -length / 2, -length * grip.above, length);
}

export function drawFigure(view: View, unit: UnitState, pose: Pose): void {
  const { context, scene, sprites, tick } = view;
  const { heading, swing, fall, flinch, isWalking } = pose;
  const look = lookOf(scene, unit);
  const isProp = look.feet.length === 0;
  const leavesBody = !isProp && unit.summoner === undefined;
  if (fall === 1 && !leavesBody) return;

  const size = heightOf(view, unit);
  const foot = footOf(view, unit);
  const lunge = swing * size * (pose.isMelee ? 0.22 : -0.04);
  const stride = isWalking ? Math.sin(tick * 0.7 + unit.index) : 0;
  const breath = isProp || !unit.alive ? 0 : Math.sin(tick * 0.14 + unit.index * 2) * 0.018;
  const isFacingLeft = !isProp && (Math.abs(heading.x) > 0.25 ? heading.x < 0 : unit.team !== scene.side);
  context.save();
  context.globalAlpha = (unit.flags & STATUS.hidden ? 0.45 : 1) * (1 - fall * (leavesBody ? 0.7 : 1));
  context.translate(foot.x + heading.x * lunge, foot.y + heading.y * lunge - pose.lift * size * 0.6);
  context.scale((isFacingLeft ? -1 : 1) * pose.growth, pose.growth);
  if (leavesBody) {
    context.translate(fall * size * 0.4, -fall * size * 0.1);
    context.rotate(-(fall ** 2) * 1.5 - flinch * 0.14);
  }
  // An open door is seen edge on, at the side of its cell.
  if (unit.open) context.transform(0.2, 0, 0, 1, -size * 0.36, 0);
  paint(context, INK, () =>
    look.feet.forEach((x, foot) => {
      const step = foot % 2 ? stride : -stride;
      addOval(context, size * ((x - 50) / 100 + step * 0.07), -size * (0.07 + Math.max(0, step) * 0.04), size * 0.07);
    }),
  );
  context.translate(0, -Math.abs(stride) * size * 0.04);
  context.scale(1 - breath, 1 + breath);
  const sprite = { key: look.key, shape: look.shape, accent: scene.teamColor(unit.team), isWhite: flinch > 0.4 };
  sprites.draw(context, sprite, -size / 2, -size * (isProp ? 0.86 : 0.96), size);
  if (look.isArmed && fall < 1) drawHeld(view, look, pose, size);
  context.restore();
}
