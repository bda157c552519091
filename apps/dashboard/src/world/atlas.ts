// The dashboard's copy of a world, kept in the form that is quickest to draw.
import { type MapObject, Mirror, pointOf, State } from '#worldmap/view';

export const KIND_COLORS = { node: '#b08d3f', monster: '#9c5bb5', nobody: '#aab1bd', fight: '#ff4d4d' };

/** Told apart from each other and from the colours above. */
const ALLIANCE_COLORS = ['#4dabf7', '#38d9a9', '#ffd43b', '#ff922b', '#f783ac', '#a9e34b', '#748ffc', '#3bc9db'];

function colorOf({ kind, state, allianceId }: MapObject): string {
  if (state === State.fighting) return KIND_COLORS.fight;
  if (allianceId) return ALLIANCE_COLORS[parseInt(allianceId.slice(0, 6), 16) % ALLIANCE_COLORS.length]!;
  return kind === 'node' || kind === 'monster' ? KIND_COLORS[kind] : KIND_COLORS.nobody;
}

/** As four bytes of a canvas, read as one little-endian number. */
export function pixelOf(color: string): number {
  const rgb = parseInt(color.slice(1), 16);
  return (0xff << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

export class Marker {
  x: number;
  y: number;
  readonly color: string;
  readonly pixel: number;
  /** For a march under way: x, y and time of each turning point. */
  readonly route: number[] = [];
  private leg = 0;

  constructor(readonly object: MapObject) {
    const { x, y, path = [], departAt = 0, tileMs = 0 } = object;
    [this.x, this.y, this.color] = [x, y, colorOf(object)];
    this.pixel = pixelOf(this.color);
    let last = { x, y, at: departAt };
    for (const point of path.map(pointOf)) {
      last = { ...point, at: last.at + Math.hypot(point.x - last.x, point.y - last.y) * tileMs };
      this.route.push(last.x, last.y, last.at);
    }
  }

  /** Time only moves on, so the search for the present leg goes on from the last. */
  advance(now: number): void {
    const { route } = this;
    if (route.length < 6) return;
    while (this.leg + 6 < route.length && route[this.leg + 5]! <= now) this.leg += 3;
    const at = this.leg;
    const share = Math.max(0, Math.min(1, (now - route[at + 2]!) / (route[at + 5]! - route[at + 2]! || 1)));
    this.x = route[at]! + (route[at + 3]! - route[at]!) * share;
    this.y = route[at + 1]! + (route[at + 4]! - route[at + 1]!) * share;
  }
}

/** Frames come this far apart. The map runs as far behind, so that a march seldom overshoots an order. */
export const POLL_MS = 1000;

const GROUPS: Partial<Record<MapObject['kind'], keyof Atlas['groups']>> = {
  node: 'wilds',
  monster: 'wilds',
  march: 'marches',
  city: 'landmarks',
  war: 'landmarks',
  pass: 'landmarks',
  dock: 'landmarks',
};

export class Atlas {
  /** In the order of drawing. */
  readonly groups = {
    wilds: new Map<number, Marker>(),
    holdings: new Map<number, Marker>(),
    landmarks: new Map<number, Marker>(),
    marches: new Map<number, Marker>(),
  };
  cursor: string | undefined;
  private readonly mirror = new Mirror();
  private offset = -Infinity;

  get now(): number {
    return Math.min(performance.now() + this.offset, this.mirror.now + 3 * POLL_MS);
  }

  apply({ cursor, frame }: { cursor: string; frame: string }): void {
    const text = atob(frame);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    for (const { type, object } of this.mirror.apply(bytes)) {
      const { kind, id } = object;
      const group = this.groups[GROUPS[kind] ?? 'holdings'];
      if (type === 'leave') group.delete(id);
      else group.set(id, new Marker(object));
    }
    this.cursor = cursor;
    // The quickest frame tells the world's time best. A world that has fallen behind is followed back.
    const offset = this.mirror.now - POLL_MS - performance.now();
    if (offset > this.offset || offset < this.offset - 3 * POLL_MS) this.offset = offset;
  }

  find(id: number | undefined): Marker | undefined {
    return Object.values(this.groups)
      .find((group) => group.has(id ?? 0))
      ?.get(id ?? 0);
  }

  /** Those that are not over, sieges first. */
  warsOn(cityId: number): MapObject[] {
    const objects = Array.from(this.groups.landmarks.values(), ({ object }) => object);
    return ['siege', 'declared'].flatMap((phase) =>
      objects.filter((war) => war.cityId === cityId && war.phase === phase),
    );
  }

  nearest(x: number, y: number, reach: number): Marker | undefined {
    let best: Marker | undefined;
    for (const group of Object.values(this.groups)) {
      for (const marker of group.values()) {
        if (marker.object.kind === 'war') continue;
        const distance = Math.hypot(marker.x - x, marker.y - y) - (marker.object.kind === 'city' ? 1 : 0);
        if (distance <= reach) [best, reach] = [marker, distance];
      }
    }
    return best;
  }
}
