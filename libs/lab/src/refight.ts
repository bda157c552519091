// Real battles, fought again with their own teams and seeds under two releases.
import { derivePack, type Pack, PACK_FORMAT, type PackFormat } from '#content';
import { FormulaError } from '#formula';
import type { RefightReport } from '#protocol/admin';
import { BattleError, type BattleInput, freezeInput, runBattle, TICKS_PER_SECOND } from '#sim';
import { type CompiledPack, compilePack } from './compiled-pack.js';

const FLIPS_SHOWN = 100;

interface Ending {
  readonly winner: 'a' | 'b' | 'draw';
  readonly ticks: number;
}

export interface PastBattle {
  readonly id: string;
  readonly input: string;
  readonly seed: string;
  readonly encounterId: string | null;
  /** The overlays that it was fought under. Each release that has them applies its own. */
  readonly overlayIds?: readonly string[] | null;
  /** Set if it was fought under the base release by this engine, which spares fighting it twice. */
  readonly known?: Ending | undefined;
}

/** Battles, wins before and wins after. */
type Tally = [number, number, number];

export interface Refought {
  battles: number;
  skipped: number;
  flipped: number;
  ticksBefore: number;
  ticksAfter: number;
  /** By kind and id, as in `relics.iron-pike`. */
  readonly tallies: Record<string, Tally>;
  readonly flips: RefightReport['flips'];
}

/** A stored unit lists its vessel's own perks too. They are content, which each release gives anew. */
function withoutInbornPerks({ pack }: CompiledPack, input: BattleInput): BattleInput {
  for (const unit of input.teams.flatMap(({ units }) => units)) {
    const inborn = pack.vessels.find(({ id }) => id === unit.vesselId)?.perkIds ?? [];
    unit.perkIds = unit.perkIds.filter((id) => !inborn.includes(id));
  }
  return input;
}

/** An encounter's team is content, so it comes from the release and not from the record. */
function fight(
  { pack, rules }: CompiledPack,
  input: BattleInput,
  { seed, encounterId }: PastBattle,
): Ending | undefined {
  const opponent = pack.encounters.find(({ id }) => id === encounterId)?.team ?? input.teams[1];
  try {
    return runBattle(rules, freezeInput(rules, { ...input, teams: [input.teams[0], opponent] }), seed);
  } catch (error) {
    if (error instanceof BattleError || error instanceof FormulaError) return undefined;
    throw error;
  }
}

function count(tallies: Record<string, Tally>, key: string, [battles, before, after]: Tally): void {
  const sum = tallies[key] ?? [0, 0, 0];
  tallies[key] = [sum[0] + battles, sum[1] + before, sum[2] + after];
}

/** Gives a release with those of some overlays that it has, each set compiled once. */
function deriving(base: CompiledPack, format: PackFormat): (overlayIds: readonly string[]) => CompiledPack {
  const derived = new Map([['', base]]);
  return (overlayIds) => {
    const places = base.pack.overlays.flatMap(({ id }, place) => (overlayIds.includes(id) ? place : []));
    const key = places.join();
    if (!derived.has(key)) derived.set(key, compilePack(derivePack(base.pack, places, format), format.mechanics));
    return derived.get(key)!;
  };
}

export function refight(
  live: CompiledPack,
  next: CompiledPack,
  battles: readonly PastBattle[],
  format = PACK_FORMAT,
): Refought {
  const [liveWith, nextWith] = [deriving(live, format), deriving(next, format)];
  const result: Refought = {
    battles: 0,
    skipped: 0,
    flipped: 0,
    ticksBefore: 0,
    ticksAfter: 0,
    tallies: {},
    flips: [],
  };
  for (const battle of battles) {
    const [base, candidate] = [liveWith(battle.overlayIds ?? []), nextWith(battle.overlayIds ?? [])];
    const input = withoutInbornPerks(base, JSON.parse(battle.input) as BattleInput);
    const before = battle.known ?? fight(base, input, battle);
    const after = before && fight(candidate, input, battle);
    if (!before || !after) {
      result.skipped++;
      continue;
    }
    result.battles++;
    result.ticksBefore += before.ticks;
    result.ticksAfter += after.ticks;
    if (before.winner !== after.winner && ++result.flipped <= FLIPS_SHOWN) {
      result.flips.push({ id: battle.id, before: before.winner, after: after.winner });
    }
    for (const [side, { units }] of input.teams.entries()) {
      const score = ({ winner }: Ending) => (winner === 'draw' ? 0.5 : +(winner === 'ab'[side]));
      const keys = new Set(units.map(({ relicId }) => `relics.${relicId}`));
      // On both sides, what a relic wins it also loses, which would only water its change down.
      for (const { relicId } of input.teams[1 - side]!.units) keys.delete(`relics.${relicId}`);
      if (side === 0 && battle.encounterId) keys.add(`encounters.${battle.encounterId}`);
      for (const key of keys) count(result.tallies, key, [1, score(before), score(after)]);
    }
  }
  return result;
}

/** The parts come newest first. */
export function refightReport(pack: Pack, parts: readonly Refought[]): RefightReport {
  const total = (field: Exclude<keyof Refought, 'tallies' | 'flips'>) =>
    parts.reduce((sum, part) => sum + part[field], 0);
  const tallies: Record<string, Tally> = {};
  for (const [key, tally] of parts.flatMap((part) => Object.entries(part.tallies))) count(tallies, key, tally);
  const compare = (kind: 'relics' | 'encounters') =>
    pack[kind]
      .flatMap(({ id, name }) => {
        const [battles, before, after] = tallies[`${kind}.${id}`] ?? [0, 0, 0];
        return battles > 0 ? [{ id, name, battles, before: before / battles, after: after / battles }] : [];
      })
      .sort((a, b) => b.after - b.before - (a.after - a.before));
  const meanSeconds = (ticks: number) => ticks / TICKS_PER_SECOND / Math.max(1, total('battles'));
  return {
    battles: total('battles'),
    skipped: total('skipped'),
    flipped: total('flipped'),
    secondsBefore: meanSeconds(total('ticksBefore')),
    secondsAfter: meanSeconds(total('ticksAfter')),
    relics: compare('relics'),
    encounters: compare('encounters'),
    flips: parts.flatMap(({ flips }) => flips).slice(0, FLIPS_SHOWN),
  };
}
