import type { MapObject, TerrainKind, Viewport } from '#client';
import { Screen } from '../screen.js';
import { Camera, type Point } from './camera.js';
import { attachGestures } from './gestures.js';
import { Ground } from './ground.js';
import { drawRoute, drawSelection } from './marks.js';
import { type Look, Painter } from './painter.js';
import type { MapScene } from './scene.js';
import { sideColors } from './side-colors.js';

/** A tap takes what lies within so many pixels, or on its own tile. */
const REACH_PIXELS = 14;
/**
 * The map is redrawn at least this often, since no frame says that a shield has ended. It is also the rate under
 * reduced motion.
 */
const SLOWEST_FRAME_MS = 1000;

export interface MapTap extends Point {
  readonly terrain: TerrainKind;
  /** Everything on the tile, with its site first. */
  readonly objects: MapObject[];
}

export interface MapOptions extends Partial<Look> {
  /** How many tiles may be seen across. By default the whole map. */
  readonly mostTiles?: number;
  /** Whether a march's route is drawn. The selected march's always is. */
  showsRoute?(march: MapObject): boolean;
  onTap?(tap: MapTap): void;
  /** Is called when the visible tiles have changed. */
  onView?(viewport: Viewport): void;
}

/** Draws a world map on a canvas, and lets it be panned, zoomed and tapped. It draws only when something has changed. */
export class MapRenderer {
  private readonly screen: Screen;
  private readonly camera: Camera;
  private readonly ground: Ground;
  private readonly painter: Painter;
  private readonly look: Look;
  private readonly detach: () => void;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private selected: number | Point | undefined;
  private followed: number | undefined;
  private frame: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastView = '';

  constructor(
    canvas: HTMLCanvasElement,
    private readonly scene: MapScene,
    private readonly options: MapOptions = {},
  ) {
    const camera = (this.camera = new Camera(scene.terrain, options.mostTiles));
    const screen = (this.screen = new Screen(canvas, () => {
      camera.resize(screen.width, screen.height);
      this.draw();
    }));
    camera.resize(screen.width, screen.height);
    this.look = {
      colorOf: options.colorOf ?? sideColors(),
      nameOf: options.nameOf ?? (({ kind, name }) => (kind === 'home' || kind === 'city' ? name : undefined)),
    };
    this.ground = new Ground(scene.terrain, scene.terrainAt);
    this.painter = new Painter(screen.context, scene, camera, this.look);
    this.detach = attachGestures(screen, camera, {
      onMove: () => this.follow(undefined),
      onTap: (point) => this.tap(point),
    });
    scene.listeners.add(this.redraw);
    this.redraw();
  }

  readonly redraw = (): void => void (this.frame ??= requestAnimationFrame(() => this.draw()));

  /** Puts a tile in the middle. `scale` is CSS pixels to a tile. */
  lookAt(tile: Point, scale?: number): void {
    this.camera.lookAt(tile, scale);
    this.follow(undefined);
  }

  /** Keeps a march in the middle, until the map is moved. */
  follow(marchId: number | undefined): void {
    this.followed = marchId;
    this.redraw();
  }

  /** Pans, if need be, until a tile lies in the top `share` of the canvas, as above a card that covers the rest. */
  keepAbove(tile: Point, share: number): void {
    this.camera.pan(0, Math.max(0, this.camera.toScreen(tile).y - this.camera.height * share));
    this.redraw();
  }

  /** Multiplies the zoom by a factor. A factor of 0 zooms out as far as is allowed. */
  zoom(factor: number): void {
    this.camera.zoom(factor);
    this.redraw();
  }

  /** Marks an object by its id, or a tile, or nothing. */
  select(selected: number | Point | undefined): void {
    this.selected = selected;
    this.redraw();
  }

  destroy(): void {
    this.cancelFrames();
    this.scene.listeners.delete(this.redraw);
    this.detach();
    this.screen.destroy();
  }

  private tap(onScreen: Point): void {
    const { scene, camera } = this;
    const point = camera.toMap(onScreen);
    const nearest = scene.nearest(point, Math.max(0.75, REACH_PIXELS / camera.scale));
    const place = nearest ? scene.placeOf(nearest) : point;
    const [x, y] = [Math.round(place.x), Math.round(place.y)];
    const terrain = scene.terrainAt(x, y);
    if (terrain) this.options.onTap?.({ x, y, terrain, objects: scene.objectsAt(place) });
  }

  private cancelFrames(): void {
    cancelAnimationFrame(this.frame ?? 0);
    clearTimeout(this.timer);
    this.frame = undefined;
  }

  private draw(): void {
    const { screen, scene, camera, painter, selected, options } = this;
    this.cancelFrames();
    const [context, now, isStill] = [screen.begin(), scene.now(), this.reducedMotion.matches];
    const followed = scene.marches.get(this.followed ?? 0);
    if (followed) camera.lookAt(scene.placeOf(followed, now));
    const isWhole = this.ground.paint(context, camera, screen.pixelRatio);
    for (const march of scene.marches.values()) {
      if (march.path && (march.id === selected || options.showsRoute?.(march)))
        drawRoute(context, camera, march, scene.placeOf(march, now), now, this.look.colorOf(march));
    }
    painter.paint(screen.pixelRatio, isStill ? undefined : performance.now());
    const object = typeof selected === 'number' ? scene.objects.get(selected) : undefined;
    if (object) {
      const [{ x, y }, size] = [camera.toScreen(scene.placeOf(object, now)), painter.sizeOf(object)];
      drawSelection(context, { x, y: y - size * 0.1 }, size);
    } else if (typeof selected === 'object') drawSelection(context, camera.toScreen(selected), camera.scale);

    const waitMs = isStill ? SLOWEST_FRAME_MS : Math.min(SLOWEST_FRAME_MS, painter.nextFrameMs);
    if (!isWhole || waitMs < 20) this.redraw();
    else this.timer = setTimeout(this.redraw, waitMs);
    const view = camera.tiles();
    if (this.lastView !== (this.lastView = JSON.stringify(view))) options.onView?.(view);
  }
}
