import { memo, type ReactNode, useId } from 'react';
import { hashOf } from '#render';

/** The top of the sky, its middle, the horizon, and four ridges from far to near. */
const MOODS = {
  dusk: ['#171a48', '#6b3f7d', '#ffab70', '#8a5585', '#55407a', '#2f2d5e', '#1b2145'],
  night: ['#0b1035', '#24407c', '#6db3d1', '#41699f', '#2c4a80', '#1d3160', '#151f45'],
  forest: ['#10263f', '#28667a', '#d9e3a0', '#4c8d87', '#2d6a6e', '#1c4a55', '#14303f'],
  ember: ['#230f2c', '#7d2440', '#ff9246', '#96394a', '#63263f', '#3d1b36', '#24152d'],
  arcane: ['#150f3a', '#4b2a8f', '#ee9be0', '#7b4db0', '#533591', '#33246a', '#1e1948'],
} as const;

export type Mood = keyof typeof MOODS;
const MOOD_NAMES = Object.keys(MOODS) as Mood[];
const WIDTH = 1600;
const HEIGHT = 600;

const range = (count: number) => Array.from({ length: count }, (_, place) => place);
/** From 0 to 1, and the same for the same words. */
const chance = (...words: (string | number)[]) => hashOf(words.join(' ')) / 2 ** 32;

function ridge(seed: string, base: number, height: number, step: number): string {
  const peaks = range(WIDTH / step + 1).map((at) => {
    const rise = (at % 2 ? 0.55 : 0) + 0.45 * chance(seed, base, at);
    return `${at * step + (at % 2 ? (chance(seed, at) - 0.5) * step * 0.7 : 0)} ${base - height * rise}`;
  });
  return `M0 ${HEIGHT}L${peaks.join('L')}V${HEIGHT}Z`;
}

const pines = (seed: string, count: number, base: number, height: number) =>
  range(count)
    .map((tree) => {
      const unit = (height * (0.55 + 0.45 * chance(seed, base, tree))) / 10;
      const side = [2, 4, -1, 0, 2, 3, -1, 0, 1.6, 3].map((step) => step * unit);
      const back = side.flatMap((_, at) => (at % 2 ? [] : [[side[at], -side[at + 1]!]])).reverse();
      return `M${WIDTH * chance(seed, tree, 'x', base)} ${base - unit * 10}l${side.join(' ')}h${-7.2 * unit}l${back.flat().join(' ')}z`;
    })
    .join('');

interface LandscapeProps {
  /** The same seed always gives the same hills. */
  seed: string;
  mood?: Mood;
  /** Drawn between the far hills and the near, in a box of 1600 by 600. */
  children?: ReactNode;
}

/** A backdrop that fills the box around it. */
export const Landscape = memo(({ seed, mood, children }: LandscapeProps) => {
  const id = useId();
  const [top, middle, horizon, far, hills, woods, near] = MOODS[mood ?? MOOD_NAMES[hashOf(seed) % MOOD_NAMES.length]!];
  return (
    <svg className="landscape" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMax slice" aria-hidden>
      <linearGradient id={id} x2="0" y2="0.68">
        <stop stopColor={top} />
        <stop offset="0.55" stopColor={middle} />
        <stop offset="1" stopColor={horizon} />
      </linearGradient>
      <rect width={WIDTH} height={HEIGHT} fill={`url(#${id})`} />
      {range(90).map((star) => (
        <circle
          key={star}
          cx={WIDTH * chance(seed, star, 'x')}
          cy={260 * chance(seed, star, 'y')}
          r={0.6 + 1.2 * chance(seed, star)}
          fill="#fff"
          opacity={0.8 - 0.7 * chance(seed, star, 'y')}
        />
      ))}
      <path d={ridge(seed, 400, 150, 100)} fill={far} />
      <path d={ridge(seed, 440, 95, 160)} fill={hills} />
      <path d={ridge(seed, 468, 24, 200)} fill={woods} />
      <path d={pines(seed, 80, 470, 80)} fill={woods} />
      {children}
      <path d="M0 500Q800 440 1600 500V600H0Z" fill={near} />
    </svg>
  );
});
