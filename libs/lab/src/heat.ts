/** Blue for wins and orange for losses, which colour-blind readers can tell apart. Made for a dark page. */
export const heatColor = (winRate: number): string =>
  `rgb(${winRate >= 0.5 ? '34 120 220' : '214 100 20'} / ${Math.min(1, Math.abs(winRate - 0.5) * 2.5).toFixed(2)})`;
