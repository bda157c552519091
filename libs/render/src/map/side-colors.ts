import type { MapObject } from '#client';

export const NO_SIDE = '#c3c9d4';

/** Told apart from each other, and from grass. */
const FIRST_COLORS = ['#ff8c2b', '#b06cff', '#ff6fb5', '#ffe03d', '#22e0e0', '#e03131', '#3f5bff', '#a3642f'];
const GOLDEN_ANGLE = 137.508;

/** Hues that keep as far from all the earlier ones as they can, in three strengths. */
function laterColor(index: number): string {
  const [hue, light] = [(index * GOLDEN_ANGLE) % 360, [0.72, 0.42, 0.57][index % 3]!];
  const channel = (offset: number) => {
    const sector = (offset + hue / 30) % 12;
    const value = light - 0.85 * Math.min(light, 1 - light) * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(value * 255)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[0, 8, 4].map(channel).join('')}`;
}

/** Gives each alliance a colour of its own, in the order in which they are asked for. A hash would give two the same. */
export function sideColors(): (object: Pick<MapObject, 'allianceId'>) => string {
  const colors = new Map<string, string>();
  return ({ allianceId }) => {
    if (!allianceId) return NO_SIDE;
    if (!colors.has(allianceId)) colors.set(allianceId, FIRST_COLORS[colors.size] ?? laterColor(colors.size));
    return colors.get(allianceId)!;
  };
}
