import { type UnitBonus, own } from '#server';
import type { GrowthPath } from './contract.js';

/** By vessel and then by path. A rank that was never raised is left out. */
export type Ranks = Readonly<Record<string, Readonly<Record<string, number>>>>;

export const isOpenTo = ({ vesselIds }: GrowthPath, vesselId: string) => vesselIds?.includes(vesselId) ?? true;

export const rankOf = (ranks: Ranks, vesselId: string, { id, startsAt }: GrowthPath) =>
  own(own(ranks, vesselId) ?? {}, id) ?? startsAt;

/** The steps that lie between two ranks, each with how many of its ranks do. */
export function stepsBetween({ steps }: GrowthPath, from: number, to: number) {
  return steps.flatMap((step, place) => {
    const count = Math.min(to, step.upTo) - Math.max(from, steps[place - 1]?.upTo ?? 0);
    return count > 0 ? { step, count } : [];
  });
}

export function bonusesAt(path: GrowthPath, rank: number): UnitBonus[] {
  return stepsBetween(path, path.startsAt, rank).map(({ step: { modifiers, perkId, upTo }, count }) => ({
    modifiers,
    times: count,
    perkId: rank >= upTo ? perkId : undefined,
  }));
}
