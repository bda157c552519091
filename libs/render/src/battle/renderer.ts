import { Screen } from '../screen.js';
import { Camera } from './camera.js';
import { drawEffects } from './effects.js';
import { drawBase, drawFigure } from './figures.js';
import { drawGauges } from './gauges.js';
import { distance, type Point } from './geometry.js';
import { drawGround, drawWalls } from './ground.js';
import type { Playback } from './playback.js';
import { posesOf, WIND_UP_TICKS } from './poses.js';
import { Sprites } from './sprites.js';
import { drawClouds, drawSurfaces } from './surfaces.js';
import { FloatingTexts } from './texts.js';
import { chestOf, heightOf, isPlaced, type View } from './view.js';

/** No projectile is drawn for longer than this. */
const LONGEST_FLIGHT_TICKS = 120;
/** How long lost health takes to drain from a bar. */
const DRAIN_TICKS = 10;

/** Draws a playback's present moment on a canvas, whose size is CSS's to set. While that is paused, it costs nothing. */
export class BattleRenderer {
  private selected: number | undefined;
  private readonly screen: Screen;
  private readonly camera: Camera;
  private readonly sprites = new Sprites();
  private readonly texts = new FloatingTexts();
  private readonly unsubscribe: () => void;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly playback: Playback,
    onResize?: () => void,
  ) {
    this.camera = new Camera(playback.scene);
    this.screen = new Screen(canvas, () => {
      this.texts.clear();
      this.draw();
      onResize?.();
    });
    this.unsubscribe = playback.subscribe(() => this.draw());
    this.draw();
  }

  /** Highlights a unit with a white ring. */
  select(unit: number | undefined): void {
    this.selected = unit;
    this.draw();
  }

  draw(): void {
    if (this.screen.width === 0 || this.screen.height === 0) return;
    const view = this.view();
    const { context, camera, scene, tick } = view;
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    drawGround(view);
    drawSurfaces(view);
    drawWalls(view);

    const poses = posesOf(view);
    const units = view.frame.units
      .filter(isPlaced)
      .sort((a, b) => +a.alive - +b.alive || camera.turn(a).y - camera.turn(b).y);
    const living = units.filter(({ alive }) => alive);
    for (const unit of living) if (!unit.open) drawBase(view, unit, unit.index === this.selected);
    for (const unit of units) drawFigure(view, unit, poses[unit.index]!);
    drawClouds(view);
    drawEffects(view);
    const earlier = scene.replay.at(tick - DRAIN_TICKS).units;
    for (const unit of living) drawGauges(view, unit, earlier[unit.index]?.health ?? 0);
    this.texts.draw(view);
  }

  /** The living unit under a pointer, if there is one. */
  unitAt(event: { clientX: number; clientY: number }): number | undefined {
    const [view, point] = [this.view(), this.screen.pointOf(event)];
    return view.frame.units
      .filter((unit) => isPlaced(unit) && unit.alive)
      .map((unit) => ({ unit, gap: distance(point, chestOf(view, unit)) }))
      .filter(({ unit, gap }) => gap < heightOf(view, unit) * 0.6)
      .sort((a, b) => a.gap - b.gap)[0]?.unit.index;
  }

  /** The square of a cell on the canvas, in CSS pixels, as the last drawing had it: for laying controls over it. */
  squareOf(cell: Point): { left: number; top: number; width: number; height: number } {
    const [{ x, y }, { scale }] = [this.camera.toCanvas(cell), this.camera];
    return { left: x - scale / 2, top: y - scale / 2, width: scale, height: scale };
  }

  destroy(): void {
    this.unsubscribe();
    this.screen.destroy();
  }

  private view(): View {
    const { camera, sprites, screen } = this;
    const { scene, tick } = this.playback;
    const { width, height } = screen;
    camera.aim(tick, width, height);
    sprites.pixelRatio = screen.pixelRatio;
    const events = scene.replay.between(tick - LONGEST_FLIGHT_TICKS, tick + WIND_UP_TICKS);
    return { context: screen.begin(), width, height, scene, camera, sprites, tick, events, frame: scene.frameAt(tick) };
  }
}
