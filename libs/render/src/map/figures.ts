// The shapes of what stands on the map. The accent is the holder's colour.
import type { MapObject } from '#client';
import { bodyOf } from '../art/bodies.js';
import { colorOf } from '../art/colors.js';
import { keywords } from '../art/keywords.js';
import { oval, type Shape } from '../art/shape.js';

const STONE = '#d9d2c0';
const DARK_STONE = '#aaa291';

const flag = (x: number, y: number): Shape => [
  ['wood', `M${x} ${y}v18`, 1.5],
  ['accent', `M${x} ${y}h17l-5 5 5 5h-17Z`],
];

const turret = (x: number, top: number, bottom: number, half = 9): Shape => [
  [STONE, `M${x - half} ${top}h${2 * half}V${bottom}h${-2 * half}Z`],
  ['accent', `M${x - half - 3} ${top}L${x} ${top - 2 * half}L${x + half + 3} ${top}Z`],
  ['ink', `M${x - 1.5} ${top + 6}h3v7h-3Z`],
];

const gate = (bottom: number, half = 8): Shape[number] => [
  'ink',
  `M${50 - half} ${bottom}v${-half * 1.4}a${half} ${half} 0 0 1 ${2 * half} 0V${bottom}Z`,
];

const TENT: Shape = [
  ['bone', 'M10 86 50 30 90 86Z'],
  ['accent', 'M50 30 66 52H34Z'],
  ['ink', 'M50 58 61 86H39Z'],
];

const BUILDINGS: Record<string, Shape> = {
  city: [
    [DARK_STONE, 'M14 42H86V80H14Z'],
    ...turret(16, 36, 60, 7),
    ...turret(84, 36, 60, 7),
    ...turret(33, 40, 70, 7),
    ...turret(67, 40, 70, 7),
    ...turret(50, 23, 70, 11),
    [STONE, 'M14 90V66h8v4h6v-4h7v4h6v-4h6v4h6v-4h6v4h6v-4h7v4h6v-4h8V90Z'],
    ...turret(12, 64, 92, 8),
    ...turret(88, 64, 92, 8),
    gate(91, 6.5),
  ],
  home: [
    ...turret(74, 36, 86, 13),
    ['bone', 'M14 56H70V90H14Z'],
    ['accent', 'M6 58 22 28H60L76 58Z'],
    ['shine', 'M22 30H36L26 56H9Z'],
    ['wood', 'M36 90V76a7 7 0 0 1 14 0V90Z'],
    ['gold', 'M20 66h9v9h-9ZM56 66h9v9h-9Z'],
  ],
  tower: [...turret(50, 36, 92, 16), gate(93, 6)],
  post: [
    ...flag(50, 4),
    ['accent', 'M26 48 50 22 74 48Z'],
    ['wood', 'M10 90V52l8-8 8 8 8-8 8 8 8-8 8 8 8-8 8 8 8-8 8 8V90Z'],
    gate(91),
  ],
  camp: TENT,
  builtCamp: [...flag(50, 10), ...TENT, ['wood', 'M2 92V72l6-7 6 7 6-7 6 7V92ZM74 92V72l6-7 6 7 6-7 6 7V92Z']],
  pass: [
    [DARK_STONE, 'M20 88V44h12v6h12v-6h12v6h12v-6h12V88Z'],
    ...turret(17, 36, 90, 12),
    ...turret(83, 36, 90, 12),
    gate(89, 12),
  ],
  dock: [
    ['wood', 'M50 12V70', 3],
    ['accent', 'M54 14Q86 36 82 62H54Z'],
    ['bone', 'M46 22Q24 42 22 62H46Z'],
    ['wood', 'M8 68H92Q84 90 68 90H32Q16 90 8 68Z'],
  ],
};

/** Their accent is the colour of what they yield. */
const NODES = {
  mine: [
    ['#8d8780', 'M4 88 20 46 42 24 68 34 84 54 96 88Z'],
    ['ink', 'M32 88V58H62V88Z'],
    ['wood', 'M31 87V57H63V87', 5],
    ['accent', 'M62 92 68 74 82 70 92 80 90 92ZM46 40l7-6 7 5-3 8h-9Z'],
  ],
  spring: [
    ['#62b9e0', oval(50, 74, 42, 18)],
    ['accent', 'M24 76 30 58 44 55 52 66 48 80ZM54 82 58 68 70 64 78 74 74 84ZM46 52l6-12 12 2 3 12-10 6Z'],
    ['shine', 'M31 60 43 57 40 66Z'],
  ],
  logs: [
    ['wood', `${oval(30, 74, 17)}${oval(68, 74, 17)}${oval(49, 44, 17)}`],
    ['#e3bd84', `${oval(30, 74, 8)}${oval(68, 74, 8)}${oval(49, 44, 8)}`],
  ],
  crystals: [
    ['shade', 'M34 88 12 58 16 42 32 48 48 88ZM58 88 70 50 86 44 88 62 72 88Z'],
    ['accent', 'M40 90 34 38 50 18 66 38 62 90Z'],
    ['shine', 'M36 38 50 20 48 88H42Z'],
  ],
} satisfies Record<string, Shape>;

const nodeFor = keywords<keyof typeof NODES>({
  mine: 'mine quarry pit cave ore',
  spring: 'stream spring well river pond',
  logs: 'wood lumber timber log grove mill',
  crystals: 'crystal gem',
});

const DRAGON: Shape = [
  ['shade', 'M48 56Q30 10 4 14Q14 26 10 38Q22 36 22 50Q32 48 34 62Z'],
  ['accent', 'M30 88Q8 90 4 66Q16 76 28 70Q34 52 58 54L60 30Q66 16 82 22L98 32Q94 44 78 42Q82 70 72 88Z'],
  ['bone', 'M66 22 58 6 75 19Z'],
  ['gold', 'M72 50Q78 68 68 86H56Q70 72 72 50Z'],
  ['ink', oval(80, 29, 2.6)],
];

const isDragon = keywords({ dragon: 'dragon drake wyrm wyvern serpent' });
const MONSTER_COLOR = '#c2413f';

export interface Figure {
  /** Names the shape among the sprites. */
  readonly name: string;
  readonly shape: () => Shape;
  /** In place of its holder's colour. */
  readonly color?: string;
  /** Its width in tiles. A city's follows from its walls. */
  readonly tiles: number;
}

const soldier = (): Shape => [
  ['wood', 'M16 4V92', 3],
  ['accent', 'M16 4H1V34l7-6 8 6Z'],
  ...bodyOf({ relicId: 'knight' }).shape,
];

export function figureOf({ kind, name = '', built }: MapObject): Figure {
  if (kind === 'march') return { name: kind, shape: soldier, tiles: 1.3 };
  if (kind === 'node') {
    const node = nodeFor(name) ?? 'crystals';
    return { name: node, shape: () => NODES[node], color: colorOf(name), tiles: 1.45 };
  }
  if (kind === 'monster') {
    const shape = () => (isDragon(name) ? DRAGON : bodyOf({ relicId: name, tags: ['rogue'] }).shape);
    return { name: `monster ${name}`, shape, color: MONSTER_COLOR, tiles: isDragon(name) ? 2 : 1.35 };
  }
  const building = built ? 'builtCamp' : kind;
  return { name: building, shape: () => BUILDINGS[building]!, tiles: kind === 'pass' || kind === 'dock' ? 2.4 : 1.7 };
}
