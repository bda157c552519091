import type { Point } from './geometry.js';
import type { BattleScene } from './scene.js';

/** Left, top, right and bottom, in the arena's units. */
type Box = readonly [number, number, number, number];

/** The camera never comes closer than this many units across the canvas's shorter side. */
const CLOSEST_VIEW = 6.5;
/** Room for the figures at the edge, and for what floats over their heads. */
const MARGINS = { realtime: { side: 0.9, top: 2, bottom: 0.7 }, tactics: { side: 0.08, top: 0.5, bottom: 0.1 } };

/** A live battle has no future to look at, so the camera follows late, and leaves this many more units of room. */
const [LIVE_LAG_SECONDS, LIVE_SLACK] = [3, 1.5];

export function boundsOf({ log: { grid, arena } }: BattleScene): Box {
  if (grid) return [-0.5, -0.5, grid.width - 0.5, grid.height - 0.5];
  return [-arena.width / 2, -arena.height / 2, arena.width / 2, arena.height / 2];
}

/** Maps the arena to the canvas. It shows the whole of a grid, and follows a fight in real time. */
export class Camera {
  /** Pixels to a unit of length. */
  scale = 1;
  /** On a tall canvas the arena is turned, so that the teams meet from the bottom and the top. */
  isTurned = false;
  private origin: Point = { x: 0, y: 0 };
  private readonly direction: number;
  private readonly boxes = new Map<number, Box>();

  constructor(private readonly scene: BattleScene) {
    this.direction = scene.side === 'a' ? 1 : -1;
  }

  aim(tick: number, width: number, height: number): void {
    const { arena, grid, clock } = this.scene.log;
    this.isTurned = height > width !== arena.height > arena.width && arena.height !== arena.width;
    const [x1, y1, x2, y2] = grid ? boundsOf(this.scene) : this.actionAt(tick);
    const [across, down] = this.isTurned ? [y2 - y1, x2 - x1] : [x2 - x1, y2 - y1];
    const { side, top, bottom } = MARGINS[clock];
    const closest = Math.min(width, height) / CLOSEST_VIEW;
    this.scale = Math.min(width / (across + 2 * side), height / (down + top + bottom), closest);
    const centre = this.turn({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 });
    this.origin = {
      x: width / 2 - centre.x * this.scale,
      y: height / 2 - (centre.y - (top - bottom) / 2) * this.scale,
    };
  }

  /** A direction in the arena, as one on the canvas. */
  turn({ x, y }: Point): Point {
    const { direction } = this;
    return this.isTurned ? { x: y * direction, y: -x * direction } : { x: x * direction, y: y * direction };
  }

  toCanvas(point: Point): Point {
    const { x, y } = this.turn(point);
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  /** A smooth curve through each second's box. It follows from the tick alone, so a seek looks as playing does. */
  private actionAt(tick: number): Box {
    const { isLive, log } = this.scene;
    const time = tick / log.ticksPerSecond - (isLive ? LIVE_LAG_SECONDS : 0);
    const slack = isLive ? LIVE_SLACK : 0;
    const second = Math.round(time);
    const share = time - second + 0.5;
    const weights = [(1 - share) ** 2 / 2, 0.5 + share - share ** 2, share ** 2 / 2];
    const boxes = weights.map((_, step) => this.boxAround(second - 1 + step));
    const edge = (side: number) => boxes.reduce((sum, box, step) => sum + box[side]! * weights[step]!, 0);
    return [edge(0) - slack, edge(1) - slack, edge(2) + slack, edge(3) + slack];
  }

  /** Holds everyone who is alive shortly before or after that second. */
  private boxAround(second: number): Box {
    const { replay, log } = this.scene;
    if (!this.boxes.has(second)) {
      const units = [-1.5, -0.75, 0, 0.75, 1.5]
        .flatMap((offset) => replay.at((second + offset) * log.ticksPerSecond).units)
        .filter(({ alive }) => alive);
      const [xs, ys] = [units.map(({ x }) => x), units.map(({ y }) => y)];
      const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)] as const;
      this.boxes.set(second, units.length > 0 ? box : boundsOf(this.scene));
    }
    return this.boxes.get(second)!;
  }
}
