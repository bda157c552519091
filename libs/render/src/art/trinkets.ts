import { oval, type Shape } from './shape.js';

export const TRINKETS = {
  tome: [
    ['bone', 'M26 20H80V88H26Z'],
    ['accent', 'M20 12H76V80H20Z'],
    ['shade', 'M20 12H30V80L26 88 20 82Z'],
    ['gold', 'M53 28 66 46 53 64 40 46Z'],
  ],
  scroll: [
    ['bone', 'M26 18H74V82H26Z'],
    ['ink', 'M36 34H64M36 45H64M36 56H50', 2.5],
    ['wood', 'M20 17H80M20 83H80', 9],
    ['accent', oval(64, 66, 9)],
  ],
  lantern: [
    ['gold', oval(50, 17, 10), 4],
    ['accent', 'M32 36H68L72 78H28Z'],
    ['bone', 'M50 44Q64 64 50 72Q36 64 50 44Z'],
    ['gold', 'M26 38 42 24H58L74 38ZM24 78H76V88H24Z'],
  ],
  flask: [
    ['steel', 'M41 18H59V38A29 29 0 1 1 41 38Z'],
    ['accent', 'M26 58H74A25 25 0 1 1 26 58Z'],
    ['shine', oval(39, 69, 4, 7)],
    ['wood', 'M39 8H61V20H39Z'],
  ],
  bell: [
    ['accent', oval(50, 82, 9)],
    ['wood', 'M50 8V22', 8],
    ['gold', 'M16 78Q30 66 30 44Q32 20 50 20Q68 20 70 44Q70 66 84 78Z'],
    ['shine', 'M26 74Q38 60 38 44Q39 30 48 26Q42 50 40 74Z'],
  ],
  horn: [
    ['bone', 'M10 72Q56 74 62 20L90 34Q72 96 10 80Z'],
    ['accent', 'M55 50 76 64', 6],
    ['gold', 'M61 19 91 33', 8],
  ],
  crown: [
    ['gold', 'M18 76 10 30 33 50 50 20 67 50 90 30 82 76Z'],
    ['shine', 'M18 76 10 30 33 50 50 20V76Z'],
    ['gold', 'M19 79H81', 8],
    ['accent', oval(50, 60, 8)],
  ],
  mask: [
    ['accent', 'M18 16Q50 28 82 16Q90 72 50 92Q10 72 18 16Z'],
    ['ink', 'M27 42Q40 38 45 52Q30 54 27 42ZM73 42Q60 38 55 52Q70 54 73 42Z'],
    ['ink', 'M40 72Q50 77 60 72', 3],
  ],
  feather: [
    ['accent', 'M82 8Q86 44 64 56L70 58Q54 76 30 74Q22 46 42 30L44 38Q56 14 82 8Z'],
    ['bone', 'M20 92Q40 56 70 22', 3],
  ],
  heart: [
    ['accent', 'M50 88Q8 58 12 34Q20 6 50 30Q80 6 88 34Q92 58 50 88Z'],
    ['shine', oval(31, 37, 8, 6)],
  ],
  chain: [
    ['steel', `${oval(27, 27, 14)}${oval(73, 73, 14)}`, 7],
    ['accent', oval(50, 50, 16), 7],
  ],
  ring: [
    ['gold', oval(50, 62, 24), 9],
    ['accent', 'M38 12H62L70 24 50 44 30 24Z'],
    ['shine', 'M38 12H50V44L30 24Z'],
  ],
  glove: [
    ['bone', 'M24 26Q24 14 38 14H68Q78 14 78 30V54L68 72H34L14 48 24 42Z'],
    ['ink', 'M38 16V34M51 16V34M64 16V34', 2.5],
    ['accent', 'M30 66H72V90H30Z'],
  ],
  armor: [
    ['shade', 'M34 14Q50 28 66 14L90 28 80 48 72 44V86H28V44L20 48 10 28Z'],
    ['accent', 'M34 14Q50 28 66 14L68 50 50 62 32 50Z'],
    ['gold', 'M29 74H71', 6],
  ],
  boots: [
    ['wood', 'M28 18H60V58L86 72V86H26Z'],
    ['accent', 'M24 12H64V30H24Z'],
    ['shade', 'M26 86H86', 6],
  ],
  gem: [
    ['accent', 'M30 18H70L90 42 50 88 10 42Z'],
    ['shine', 'M30 18H50L36 42 50 88 10 42ZM50 18 64 42H36Z'],
    ['ink', 'M10 42H90', 1.5],
  ],
  orb: [
    ['gold', 'M28 90 38 70H62L72 90Z'],
    ['accent', oval(50, 43, 31)],
    ['shine', oval(39, 32, 10, 8)],
  ],
  coin: [
    ['#c98d1c', oval(53, 53, 36)],
    ['gold', oval(48, 49, 36)],
    ['#fbe08a', 'M48 27 64 49 48 71 32 49Z'],
  ],
  bolt: [['accent', 'M60 5 20 56H45L38 95 80 40H54Z']],
  leaf: [
    ['#6cc56a', 'M86 12Q92 80 28 76Q14 18 86 12Z'],
    ['#3f8f4a', 'M16 90Q38 54 68 30', 3],
  ],
  key: [
    ['gold', 'M50 44V90H68M50 74H64', 8],
    ['gold', oval(50, 27, 16), 8],
    ['accent', oval(50, 27, 7)],
  ],
  chest: [
    ['wood', 'M12 48Q12 20 34 20H66Q88 20 88 48V82H12Z'],
    ['gold', 'M27 22V81M73 22V81M13 50H87', 5],
    ['accent', 'M42 42H58V62H42Z'],
  ],
  ingot: [
    ['accent', 'M8 70 20 44 66 28 84 36 92 58 36 80Z'],
    ['shine', 'M20 44 66 28 84 36 36 54Z'],
  ],
  bomb: [
    ['bone', 'M60 26Q68 8 82 16', 3],
    ['iron', oval(47, 58, 32)],
    ['shine', oval(35, 46, 8, 6)],
    ['accent', oval(84, 16, 7)],
  ],
  kit: [
    ['iron', 'M36 28V16H64V28', 5],
    ['bone', 'M14 28H86V84H14Z'],
    ['#3fb37f', 'M44 38H56V50H68V62H56V74H44V62H32V50H44Z'],
  ],
  star: [
    ['accent', 'M50 6 62 36 94 38 69 59 78 90 50 73 22 90 31 59 6 38 38 36Z'],
    ['shine', 'M50 6V73L22 90 31 59 6 38 38 36Z'],
  ],
  flame: [
    ['accent', 'M52 5Q56 28 74 42Q96 88 50 93Q6 88 26 40Q30 52 37 52Q32 24 52 5Z'],
    ['shine', 'M52 48Q74 82 50 88Q28 82 52 48Z'],
  ],
} satisfies Record<string, Shape>;
