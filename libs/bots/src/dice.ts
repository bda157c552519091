import seedrandom from 'seedrandom';

export class Dice {
  /** From 0 up to, but never, 1. */
  readonly roll: () => number;

  constructor(seed: string) {
    this.roll = seedrandom.alea(seed);
  }

  below(limit: number): number {
    return Math.floor(this.roll() * limit);
  }

  chance(share: number): boolean {
    return this.roll() < share;
  }

  pick<T>(options: readonly T[]): T | undefined {
    return options[this.below(options.length)];
  }

  weighted<T extends { weight: number }>(options: readonly T[]): T | undefined {
    let left = this.roll() * options.reduce((total, { weight }) => total + weight, 0);
    return options.find(({ weight }) => (left -= weight) < 0);
  }

  /** Picks `count` different options, or all of them if there are fewer. */
  some<T>(options: readonly T[], count: number): T[] {
    const left = [...options];
    return options.slice(0, count).flatMap(() => left.splice(this.below(left.length), 1));
  }
}
