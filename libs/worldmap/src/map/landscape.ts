// Gives a generated map its kinds of terrain.
import type { Grid } from './terrain.js';
import { codeOf, type TerrainKind } from './terrain-kinds.js';

/** Each obstacle is one of these, with the kind of open ground that borders it. */
const OBSTACLES: readonly (readonly [TerrainKind, TerrainKind])[] = [
  ['forest', 'plain'],
  ['forest', 'plain'],
  ['forest', 'plain'],
  ['forest', 'swamp'],
  ['mountain', 'plain'],
  ['mountain', 'plain'],
  ['mountain', 'plain'],
  ['water', 'sand'],
  ['water', 'sand'],
  ['water', 'swamp'],
];

/** Makes each stretch of blocked tiles that hangs together a forest, a mountain or a lake. */
export function landscape({ width, open }: Grid, random: () => number): Uint8Array {
  const kinds = new Uint8Array(open.length);
  for (let first = 0; first < open.length; first++) {
    if (open[first] === 1 || kinds[first] !== 0) continue;
    const [inner, border] = OBSTACLES[Math.floor(random() * OBSTACLES.length)]!.map(codeOf) as [number, number];
    kinds[first] = inner;
    const stretch = [first];
    const visit = (index: number) => {
      if (kinds[index] !== 0) return;
      kinds[index] = open[index] === 1 ? border : inner;
      if (open[index] === 0) stretch.push(index);
    };
    for (const index of stretch) {
      if (index % width > 0) visit(index - 1);
      if (index % width < width - 1) visit(index + 1);
      visit(index - width);
      visit(index + width);
    }
  }
  return kinds;
}
