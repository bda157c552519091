/** The seed of one battle in a series. The first is the series' own, so that a series of one is the battle itself. */
export const seedOfRound = (seed: string, round: number): string => (round === 0 ? seed : `${seed}/${round}`);
