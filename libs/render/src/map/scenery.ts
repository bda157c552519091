// Trees, peaks and the like. They have no outlines, so that what a player can tap stands out from them.
import type { TerrainKind } from '#client';
import { oval } from '../art/shape.js';
import { noise, type Context2D, spriteOf } from './canvas.js';

type Picture = readonly (readonly [color: string, path: string])[];

const SHADOW = ['#12280f55', oval(54, 90, 30, 8)] as const;
const TRUNK = ['#5b3d26', 'M45 70H55V92H45Z'] as const;

const fir = (light: string, dark: string): Picture => [
  SHADOW,
  TRUNK,
  [light, 'M50 2 68 32H61L78 56H68L86 80Q50 90 14 80L32 56H22L39 32H32Z'],
  [dark, 'M50 2 68 32H61L78 56H68L86 80Q68 85 52 85Z'],
];

const oak = (light: string, dark: string): Picture => [
  SHADOW,
  TRUNK,
  [dark, `${oval(32, 58, 22)}${oval(68, 58, 22)}${oval(50, 36, 28)}`],
  [light, `${oval(30, 53, 16)}${oval(45, 31, 21)}${oval(54, 52, 15)}`],
];

const PEAK: Picture = [
  ['#a39c91', 'M2 90 24 46 31 50 48 10 72 52 79 46 98 90Q50 100 2 90Z'],
  ['#6f6c70', 'M48 10 72 52 79 46 98 90Q76 95 54 95L60 68 48 48 54 34Z'],
];

const PICTURES = {
  fir: fir('#3f8a4f', '#2a6740'),
  pine: fir('#357a52', '#225840'),
  oak: oak('#6db04d', '#468a3e'),
  maple: oak('#d9a441', '#b47730'),
  peak: PEAK,
  summit: [...PEAK, ['#f7fafc', 'M48 10 64 38 56 35 50 44 44 34 36 38Z'], ['#c9d5e4', 'M48 10 64 38 56 35 54 34Z']],
  tuft: [['#5c964588', 'M20 80 26 40 40 72 50 26 60 72 76 42 80 80Z']],
  flowers: [
    ['#fff6d8', `${oval(24, 60, 8)}${oval(74, 72, 8)}`],
    ['#ffd34d', oval(54, 34, 8)],
  ],
  shrub: [
    ['#12280f33', oval(52, 84, 40, 10)],
    ['#57993f', `${oval(30, 66, 20)}${oval(70, 68, 18)}${oval(50, 52, 24)}`],
    ['#74b553', `${oval(27, 61, 12)}${oval(46, 45, 14)}`],
  ],
  reeds: [
    ['#3d5f38', 'M30 90 26 30 36 88 50 16 54 88 76 36 66 90Z'],
    ['#6b4a2b', `${oval(26, 28, 5, 12)}${oval(50, 16, 5, 12)}`],
  ],
  wave: [['#ffffff55', 'M4 56Q26 34 50 54Q74 34 96 56Q74 46 50 64Q26 46 4 56Z']],
} satisfies Record<string, Picture>;

type Prop = readonly [picture: keyof typeof PICTURES, tiles: number];

/** What stands on a tile, if anything. `isInner` says that the tiles round it are of its kind. */
export function propOf(kind: TerrainKind, x: number, y: number, isInner: boolean): Prop | undefined {
  const roll = noise(x, y, 1);
  switch (kind) {
    case 'forest': {
      const isLeafy = noise(x >> 3, y >> 3, 2) + roll * 0.5 > 0.8;
      const tree = isLeafy ? (roll > 0.93 ? 'maple' : 'oak') : roll > 0.5 ? 'fir' : 'pine';
      return [tree, 1.25 + noise(x, y, 3) * 0.45];
    }
    case 'mountain':
      if (!isInner) return ['peak', 1.1 + roll * 0.45];
      return roll > 0.55 ? [roll > 0.75 ? 'summit' : 'peak', 1.1 + roll * 1.7] : undefined;
    case 'water':
      return isInner && roll > 0.78 ? ['wave', 0.8] : undefined;
    case 'swamp':
      return roll > 0.4 ? ['reeds', 0.6] : undefined;
    case 'plain':
      if (roll < 0.06 * noise(x >> 2, y >> 2, 7) ** 3) return ['shrub', 0.75];
      return roll > 0.8 ? [roll > 0.965 ? 'flowers' : 'tuft', 0.4] : undefined;
    default:
      return undefined;
  }
}

/** The context's unit is a tile of so many `pixels`. */
export function drawProp(context: Context2D, [name, size]: Prop, x: number, y: number, pixels: number): void {
  const sprite = spriteOf(name, size * pixels, (own) => {
    for (const [color, path] of PICTURES[name]) Object.assign(own, { fillStyle: color }).fill(new Path2D(path));
  });
  const [dx, dy] = [noise(x, y, 4) * 0.36 - 0.18, noise(x, y, 5) * 0.3 - 0.15];
  context.drawImage(sprite, x + dx - size / 2, y + dy + 0.5 - size, size, size);
}
