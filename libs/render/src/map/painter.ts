import { type MapObject, MarchState, type Viewport } from '#client';
import type { Camera, Point } from './camera.js';
import { disc, label, type Context2D, shapeSprite } from './canvas.js';
import { Dots } from './dots.js';
import { figureOf } from './figures.js';
import { drawBars, drawClash, drawShield, drawWar } from './marks.js';
import { isWild, type MapScene } from './scene.js';

/** From the first of these many pixels to a tile, things have shapes and not dots. From the second they have names. */
const [SHAPE_SCALE, NAME_SCALE] = [8, 20];
/** More marches than this in view are dots at any scale. */
const MOST_FIGURES = 1500;

export interface Look {
  colorOf(object: MapObject): string;
  /** The text under it, if any. */
  nameOf(object: MapObject): string | undefined;
}

/** Marches of one side on one tile, or a single one under way. */
interface Troop extends Point {
  readonly march: MapObject;
  count: number;
  isFighting: boolean;
}

const isLandmark = ({ kind }: MapObject) => kind === 'city' || kind === 'pass' || kind === 'dock';
const isIn = ({ x, y }: Point, view: Viewport) =>
  x >= view.x && y >= view.y && x < view.x + view.width && y < view.y + view.height;

/** Draws what stands and moves on the map, for one frame at a time. */
export class Painter {
  /** How soon the last frame's quickest march will have moved by a visible part of a pixel. */
  nextFrameMs = Infinity;
  private readonly dots = new Dots();
  private pixelRatio = 1;

  constructor(
    private readonly context: Context2D,
    private readonly scene: MapScene,
    private readonly camera: Camera,
    private readonly look: Look,
  ) {}

  /** `animationMs` is a time that drives bobbing and pulsing. Without it, nothing does either. */
  paint(pixelRatio: number, animationMs: number | undefined): void {
    const { context, scene, camera, look } = this;
    const [view, now] = [camera.tiles(4), scene.now()];
    [this.pixelRatio, this.nextFrameMs] = [pixelRatio, Infinity];
    const isNear = camera.scale >= SHAPE_SCALE;
    const sites = scene.sitesIn(view).filter((site) => isIn(site, view));
    const troops = this.troopsIn(view, now, isNear);
    const hasFigures = isNear && troops.length <= MOST_FIGURES;
    if (!isNear) {
      const small = sites.filter((site) => !isLandmark(site) && (camera.scale >= 2.5 || !isWild(site)));
      this.dots.paint(context, camera, small, (site) => figureOf(site).color ?? look.colorOf(site), isWild);
    }
    const shown = (isNear ? sites : sites.filter(isLandmark)).sort((a, b) => a.y - b.y);
    for (const war of scene.wars.values()) if (isIn(war, view)) drawWar(context, camera, war, look.colorOf(war));
    for (const site of shown) this.paintSite(site, now);
    if (hasFigures) for (const troop of troops.sort((a, b) => a.y - b.y)) this.paintTroop(troop, now, animationMs);
    else
      this.dots.paint(
        context,
        camera,
        troops,
        ({ march }) => look.colorOf(march),
        () => false,
      );
    for (const site of shown) this.captionSite(site);
  }

  /** The side of the square that a site's shape fills, in pixels. */
  sizeOf(site: MapObject): number {
    const walls = site.kind === 'city' ? this.scene.cityAt(site)?.walls : undefined;
    const tiles = walls === undefined ? figureOf(site).tiles : 2 * walls + 1.9;
    return Math.max(walls === undefined ? 14 : 26, tiles * this.camera.scale);
  }

  private troopsIn(view: Viewport, now: number, mayStack: boolean): Troop[] {
    const troops: Troop[] = [];
    const tiles = new Map<number, Map<string | undefined, Troop>>();
    for (const march of this.scene.marches.values()) {
      const place = this.scene.placeOf(march, now);
      // A march may be about to walk into view.
      if (march.path) this.nextFrameMs = Math.min(this.nextFrameMs, march.tileMs! / this.camera.scale / 3);
      if (!isIn(place, view)) continue;
      const troop = { march, ...place, count: 1, isFighting: march.state === MarchState.fighting };
      if (march.path || !mayStack) {
        troops.push(troop);
        continue;
      }
      const [tile, side] = [march.y * 4096 + march.x, march.allianceId ?? march.guildId];
      const sides = tiles.get(tile) ?? tiles.set(tile, new Map()).get(tile)!;
      const stack = sides.get(side);
      if (stack) Object.assign(stack, { count: stack.count + 1, isFighting: stack.isFighting || troop.isFighting });
      else sides.set(side, troop);
    }
    // The sides on a tile stand beside each other, a little in front of whatever is built there.
    for (const sides of tiles.values()) {
      const step = Math.min(0.55, 1.6 / sides.size);
      [...sides.values()].forEach((troop, index) =>
        troops.push({ ...troop, x: troop.x + (index - (sides.size - 1) / 2) * step + 0.25, y: troop.y + 0.25 }),
      );
    }
    return troops;
  }

  private stamp(object: MapObject, x: number, y: number, size: number, facesLeft = false): void {
    const { context } = this;
    const { name, shape, color = this.look.colorOf(object) } = figureOf(object);
    const sprite = shapeSprite(name, shape, color, size * this.pixelRatio);
    if (facesLeft) context.scale(-1, 1);
    context.drawImage(sprite, (facesLeft ? -x : x) - size / 2, y - size * 0.6, size, size);
    if (facesLeft) context.scale(-1, 1);
  }

  private paintSite(site: MapObject, now: number): void {
    const [{ x, y }, size] = [this.camera.toScreen(site), this.sizeOf(site)];
    this.stamp(site, x, y, size);
    if (site.kind === 'node' && site.guildId)
      disc(this.context, x - size * 0.36, y - size * 0.3, size * 0.13, this.look.colorOf(site));
    if ((site.shieldUntil ?? 0) > now) drawShield(this.context, x, y, size);
  }

  private captionSite(site: MapObject): void {
    const { context, scene, camera } = this;
    const [{ x, y }, size] = [camera.toScreen(site), this.sizeOf(site)];
    const isCity = site.kind === 'city';
    const full = scene.fullStrengthOf(site);
    const isHarmed = full && (site.garrison! < full.garrison || site.durability! < full.durability);
    const hasBars = full && (isHarmed || (isCity && camera.scale >= SHAPE_SCALE));
    if (hasBars) drawBars(context, x, y - size * 0.6 - 4, Math.min(90, size), site, full);
    const attackers = isCity && scene.warsOn(site.id)[0]?.phase === 'siege' ? scene.attackersOf(site).length : 0;
    if (attackers > 0) label(context, `${attackers} attacking`, x, y - size * 0.6 - 24, '#ff9d9d', 12);
    const name = camera.scale >= (isCity ? 2 : NAME_SCALE) && this.look.nameOf(site);
    if (name) label(context, name, x, y + size * 0.4 + 9, '#ffffff', isCity ? 13 : 11);
  }

  private paintTroop(
    { march, count, isFighting, ...place }: Troop,
    now: number,
    animationMs: number | undefined,
  ): void {
    const { context, camera } = this;
    const [{ x, y }, size] = [camera.toScreen(place), this.sizeOf(march)];
    const ahead = march.path && this.scene.placeOf(march, now + 50);
    const isLively = animationMs !== undefined && camera.scale >= NAME_SCALE && (!!ahead || isFighting);
    if (isLively) this.nextFrameMs = 0;
    const hop = isLively && ahead ? Math.abs(Math.sin(animationMs / 170 + march.id)) * size * 0.07 : 0;
    context.globalAlpha = march.state === MarchState.retreating ? 0.6 : 1;
    this.stamp(march, x, y - hop, size, !!ahead && ahead.x < place.x);
    context.globalAlpha = 1;
    if (isFighting)
      drawClash(context, x, y - size * 0.65, size * (0.3 + (isLively ? 0.04 * Math.sin(animationMs / 90) : 0)));
    if (count === 1) return;
    disc(context, x + size * 0.3, y + size * 0.25, count > 99 ? 12 : 9, '#12131c', this.look.colorOf(march));
    label(context, String(count), x + size * 0.3, y + size * 0.25 + 0.5);
  }
}
