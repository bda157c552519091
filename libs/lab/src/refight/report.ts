// What one part of a re-fight found, and the report that sums the parts.
import type { Pack } from '#content';
import type { RefightReport } from '#protocol/admin';
import { TICKS_PER_SECOND } from '#sim';

export const FLIPS_SHOWN = 100;
const CAUSES_SHOWN = 20;

export type Unfought = RefightReport['unfought'][number];

/** Battles, wins before and wins after. */
type Tally = [number, number, number];

/** It is stored, and a part of stored format 1 lacks the optional fields. */
export interface Refought {
  battles: number;
  skipped: number;
  failed?: number;
  flipped: number;
  ticksBefore: number;
  ticksAfter: number;
  /** By kind and id, as in `relics.iron-pike`. Under `newRelics` are those that only the new release fields. */
  readonly tallies: Record<string, Tally>;
  readonly flips: RefightReport['flips'];
  readonly unfought?: Unfought[];
}

export function addTally(tallies: Record<string, Tally>, key: string, [battles, before, after]: Tally): void {
  const sum = tallies[key] ?? [0, 0, 0];
  tallies[key] = [sum[0] + battles, sum[1] + before, sum[2] + after];
}

/** Each status keeps its own first causes, so that many missing ids cannot hide an error. */
export function addUnfought(causes: Unfought[], added: Unfought): void {
  const alike = causes.filter(({ status }) => status === added.status);
  const same = alike.find(({ cause }) => cause === added.cause);
  if (same) same.battles += added.battles;
  else if (alike.length < CAUSES_SHOWN) causes.push({ ...added });
}

/** The parts come newest first. */
export function refightReport(pack: Pack, parts: readonly Refought[]): RefightReport {
  const total = (field: Exclude<keyof Refought, 'tallies' | 'flips' | 'unfought'>) =>
    parts.reduce((sum, part) => sum + (part[field] ?? 0), 0);
  const tallies: Record<string, Tally> = {};
  for (const [key, tally] of parts.flatMap((part) => Object.entries(part.tallies))) addTally(tallies, key, tally);
  const unfought: Unfought[] = [];
  for (const cause of parts.flatMap((part) => part.unfought ?? [])) addUnfought(unfought, cause);
  const compare = (kind: string, entries: readonly { id: string; name: string }[]) =>
    entries
      .flatMap(({ id, name }) => {
        const [battles, before, after] = tallies[`${kind}.${id}`] ?? [0, 0, 0];
        return battles > 0 ? [{ id, name, battles, before: before / battles, after: after / battles }] : [];
      })
      .sort((a, b) => b.after - b.before - (a.after - a.before));
  const meanSeconds = (ticks: number) => ticks / TICKS_PER_SECOND / Math.max(1, total('battles'));
  return {
    battles: total('battles'),
    failed: total('failed'),
    skipped: total('skipped'),
    unfought: unfought.sort((a, b) => b.battles - a.battles),
    flipped: total('flipped'),
    secondsBefore: meanSeconds(total('ticksBefore')),
    secondsAfter: meanSeconds(total('ticksAfter')),
    relics: compare('relics', pack.relics),
    newRelics: compare('newRelics', pack.relics),
    encounters: compare('encounters', pack.encounters),
    flips: parts.flatMap(({ flips }) => flips).slice(0, FLIPS_SHOWN),
  };
}
