// What grows and lies on a meadow. It is dim, and has no outline, so that the figures stand out.
import { oval, type Shape } from './shape.js';

export const SCENERY: readonly Shape[] = [
  [
    ['#00000028', oval(50, 86, 46, 12), 0],
    ['#2f6644', `${oval(28, 70, 22, 18)}${oval(72, 72, 22, 16)}${oval(50, 60, 26, 26)}`, 0],
    ['#3d7d52', `${oval(44, 50, 15, 11)}${oval(23, 63, 10, 7)}${oval(73, 65, 10, 6)}`, 0],
  ],
  [
    ['#00000028', oval(50, 86, 40, 10), 0],
    ['#566468', 'M18 86 24 62 46 52 66 60 72 74 84 76 86 87Z', 0],
    ['#708084', 'M24 62 46 52 66 60 46 69Z', 0],
  ],
  [
    ['#00000028', oval(50, 86, 30, 9), 0],
    ['#5a4534', 'M26 87 34 76V62H66V76L76 87Z', 0],
    ['#94785a', oval(50, 62, 16, 7), 0],
  ],
];
