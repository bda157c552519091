// Each stands upright, with its grip near (50, 78), so that a figure can hold it.
import { oval, type Shape } from './shape.js';

export const WEAPONS = {
  sword: [
    ['steel', 'M50 3 60 17V66H40V17Z'],
    ['shine', 'M50 3V66H40V17Z'],
    ['wood', 'M50 72V88', 8],
    ['gold', 'M31 67H69', 8],
    ['accent', oval(50, 91, 6)],
  ],
  dagger: [
    ['steel', 'M54 16Q66 40 58 64H42Q40 36 54 16Z'],
    ['shine', 'M54 16Q48 40 50 64H42Q40 36 54 16Z'],
    ['shade', 'M50 68V88', 9],
    ['accent', 'M35 62Q50 72 65 62', 6],
  ],
  axe: [
    ['wood', 'M46 10V95', 7],
    ['steel', 'M50 22Q64 20 72 6Q92 32 72 58Q64 42 50 40Z'],
    ['shine', 'M72 6Q92 32 72 58Q80 32 72 6Z'],
    ['steel', 'M42 22 24 31 42 40Z'],
    ['accent', 'M40 20H52V42H40Z'],
  ],
  hammer: [
    ['wood', 'M50 30V95', 7],
    ['steel', 'M22 10H78V42H22Z'],
    ['shine', 'M22 10H78V19H22Z'],
    ['accent', 'M43 7H57V45H43Z'],
  ],
  spear: [
    ['wood', 'M50 30V97', 6],
    ['steel', 'M50 2 62 27 50 38 38 27Z'],
    ['shine', 'M50 2V38L38 27Z'],
    ['accent', 'M42 40H58L66 56 50 48 38 54Z'],
  ],
  bow: [
    ['bone', 'M38 7V93', 1.5],
    ['wood', 'M38 6Q78 22 66 50Q78 78 38 94', 7],
    ['accent', 'M67 43V57', 9],
    ['bone', 'M22 50H82', 2.5],
    ['steel', 'M94 50 80 43V57Z'],
  ],
  crossbow: [
    ['bone', 'M14 42 50 58 86 42', 1.5],
    ['wood', 'M50 22V92', 10],
    ['accent', 'M12 42Q50 10 88 42', 7],
    ['steel', 'M50 5 58 20H42Z'],
  ],
  gun: [
    ['iron', 'M50 5V40', 5],
    ['shade', 'M44 68H55L61 95H44Z'],
    ['iron', 'M55 50 72 46 73 56 55 60Z'],
    ['steel', 'M43 28H57V72H43Z'],
    ['accent', 'M37 40V58', 6],
  ],
  staff: [
    ['wood', 'M50 36V96', 6],
    ['gold', 'M33 18Q34 38 50 39Q66 38 67 18', 5],
    ['accent', 'M50 2 61 18 50 33 39 18Z'],
    ['shine', 'M50 2V33L39 18Z'],
  ],
  shield: [
    ['steel', 'M50 8Q68 18 84 16Q88 72 50 94Q12 72 16 16Q32 18 50 8Z'],
    ['accent', 'M50 18Q63 25 75 25Q76 66 50 83Q24 66 25 25Q37 25 50 18Z'],
    ['shine', 'M50 18V83Q24 66 25 25Q37 25 50 18Z'],
    ['gold', oval(50, 47, 9)],
  ],
  banner: [
    ['wood', 'M34 8V96', 5],
    ['accent', 'M37 14H88L76 34 88 54H37Z'],
    ['gold', 'M56 24 64 34 56 44 48 34Z'],
    ['gold', oval(34, 8, 5)],
  ],
  anchor: [
    ['steel', 'M50 24V86M32 36H68M18 60Q22 86 50 88Q78 86 82 60', 8],
    ['accent', oval(50, 15, 8), 5],
    ['steel', 'M8 66 16 48 30 62ZM92 66 84 48 70 62Z'],
  ],
} satisfies Record<string, Shape>;
