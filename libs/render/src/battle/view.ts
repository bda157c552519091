import type { Frame, UnitState } from '#client';
import type { Camera } from './camera.js';
import type { Point } from './geometry.js';
import type { SceneEvent } from './pacing.js';
import type { BattleScene } from './scene.js';
import type { Sprites } from './sprites.js';

export const HEAL_COLOR = '#69db7c';
export const CAST_COLOR = '#ffe066';
export const HARM_COLOR = '#da77f2';

/** All that the drawing of one frame needs. */
export interface View {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  readonly scene: BattleScene;
  readonly camera: Camera;
  readonly sprites: Sprites;
  readonly frame: Frame;
  /** Unlike the frame's, it goes on past the battle's end. */
  readonly tick: number;
  /** The events that may still be in motion, and the next few, for which figures wind up. */
  readonly events: readonly SceneEvent[];
}

/** Whether a unit has a body that this side has seen. A guildmaster has none. */
export const isPlaced = (unit: UnitState | undefined): unit is UnitState =>
  !!unit && unit.maxHealth > 0 && !unit.concealed;

/** How many pixels tall a unit's figure is. */
export function heightOf({ scene, camera }: View, { size }: UnitState): number {
  return camera.scale * (scene.log.grid ? 1.02 : 1.22 * Math.max(0.75, size) ** 0.7);
}

/** Where on the canvas something stands. On a grid that is low in its cell, so that the figure fills the cell. */
export function footOf({ scene, camera }: View, at: Point): Point {
  const { x, y } = camera.toCanvas(at);
  return { x, y: y + (scene.log.grid ? 0.3 * camera.scale : 0) };
}

export function chestOf(view: View, at: Point): Point {
  const { x, y } = footOf(view, at);
  return { x, y: y - view.camera.scale * (view.scene.log.grid ? 0.42 : 0.5) };
}
