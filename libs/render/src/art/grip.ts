import { type Emblem, isWeapon } from './emblem.js';

/** How these are held, in radians from upright. They keep that angle, while other weapons swing. */
const AIMED: Partial<Record<Emblem, number>> = { bow: 0, shield: 0, gun: 1.5, crossbow: 1.5 };

/** How a thing is held. Places and lengths are shares of the body's height, from between its feet. */
export function gripOf(emblem: Emblem, swing = 0) {
  const aimed = AIMED[emblem];
  const isSwung = aimed === undefined && isWeapon(emblem);
  return {
    x: 0.22 + (isSwung ? 0 : swing * 0.07),
    y: -0.28,
    angle: aimed ?? (isSwung ? 0.35 + swing * 1.15 : swing * 0.4),
    length: emblem === 'shield' ? 0.5 : isWeapon(emblem) ? 0.68 : 0.4,
    /** The share of its length that lies above the hand. */
    above: isSwung ? 0.78 : 0.55,
  };
}
