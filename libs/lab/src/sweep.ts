// A sweep measures each relic against each other one. Both get the same random team-mates, and play both of two random
// formations.
import seedrandom from 'seedrandom';
import type { Pack, Relic } from '#content';
import { didYouMean } from '#formula';
import { LIMITS, Problem } from '#protocol';
import { type BattleInput, freezeInput, runBattle, TICKS_PER_SECOND } from '#sim';
import type { CompiledPack } from './compiled-pack.js';

const UNITS_PER_PART = 800;
export const DURATION_STEP_SECONDS = 5;

export interface SweepOptions {
  readonly rounds: number;
  readonly seed: string;
  readonly clock?: BattleInput['clock'];
  readonly teamSize?: number | undefined;
  readonly relicIds?: readonly string[] | undefined;
}

/** A share of a sweep. Its results do not depend on how the sweep was divided. */
export interface SweepPart {
  readonly seed: string;
  readonly clock: BattleInput['clock'];
  readonly teamSize: number;
  battles: number;
  readonly spans: [first: string, second: string, fromRound: number, toRound: number][];
}

export interface Matchup {
  readonly first: string;
  readonly second: string;
  battles: number;
  /** The first relic's; a draw counts half. */
  wins: number;
  seconds: number;
  timeouts: number;
  /** Battles by their length, in steps. */
  readonly durations: Record<number, number>;
}

/** The relics that a sweep may compare. */
export const fighters = ({ relics }: Pack) => relics.filter(({ object, playable = true }) => !object && playable);

export function planSweep(pack: Pack, options: SweepOptions): SweepPart[] {
  const known = fighters(pack).map(({ id }) => id);
  const { rounds, seed, clock = 'realtime', teamSize = pack.settings.lineupSize } = options;
  const ids = [...new Set(options.relicIds ?? known)].sort();
  const unknown = ids.find((id) => !known.includes(id));
  if (pack.relics.some(({ id }) => id === unknown))
    throw new Problem(
      'invalid_input',
      `The relic "${unknown}" is an object or has "playable: false", so sweeps leave it out.`,
    );
  if (unknown !== undefined)
    throw new Problem('not_found', `There is no relic "${unknown}".${didYouMean(unknown, known)}`);
  if (ids.length < 2) throw new Problem('invalid_input', 'A sweep needs two relics or more.');
  const total = ids.length * (ids.length - 1) * rounds;
  if (total > LIMITS.sweepBattles) {
    const limit = `a sweep has ${LIMITS.sweepBattles} at most. Choose fewer rounds or relics.`;
    throw new Problem('invalid_input', `This would take ${total} battles; ${limit}`);
  }

  const roundsPerPart = Math.ceil(UNITS_PER_PART / teamSize / 2);
  const parts: SweepPart[] = [];
  for (const [place, first] of ids.entries()) {
    for (const second of ids.slice(place + 1)) {
      for (let from = 0; from < rounds; from += roundsPerPart) {
        const to = Math.min(rounds, from + roundsPerPart);
        if ((parts.at(-1)?.battles ?? Infinity) >= roundsPerPart * 2)
          parts.push({ seed, clock, teamSize, battles: 0, spans: [] });
        const part = parts.at(-1)!;
        part.spans.push([first, second, from, to]);
        part.battles += (to - from) * 2;
      }
    }
  }
  return parts;
}

/** As a player would: melee somewhere in front, and ranged somewhere behind. */
const place = ({ id, attack }: Relic, [depth, across]: readonly [number, number]) => ({
  relicId: id,
  x: (attack.kind === 'melee' ? 1 : 4) + depth * 3.5,
  y: across * 8 - 4,
});

export function sweep({ pack, rules }: CompiledPack, { seed, clock, teamSize, spans }: SweepPart): Matchup[] {
  const [relics, { settings }] = [fighters(pack), pack];
  return spans.map(([first, second, fromRound, toRound]) => {
    const matchup: Matchup = { first, second, battles: 0, wins: 0, seconds: 0, timeouts: 0, durations: {} };
    const rivals = [first, second].map((id) => relics.find((relic) => relic.id === id)!);
    for (let round = fromRound; round < toRound; round++) {
      const name = `${seed}/${first}/${second}/${round}`;
      const random = seedrandom.alea(name);
      const mates = Array.from({ length: teamSize - 1 }, () => relics[Math.floor(random() * relics.length)]!);
      const spots = Array.from({ length: teamSize * 2 }, () => [random(), random()] as const);
      for (const firstSide of [0, 1]) {
        const team = (side: number) => ({
          units: [rivals[side ^ firstSide]!, ...mates].map((relic, slot) =>
            place(relic, spots[side * teamSize + slot]!),
          ),
        });
        const { winner, ticks } = runBattle(rules, freezeInput(rules, { clock, teams: [team(0), team(1)] }), name);
        const seconds = ticks / TICKS_PER_SECOND;
        const step = Math.floor(seconds / DURATION_STEP_SECONDS);
        matchup.battles++;
        matchup.wins += winner === 'draw' ? 0.5 : +(winner === 'ab'[firstSide]);
        matchup.seconds += seconds;
        matchup.timeouts += +(winner === 'draw' && ticks >= Math.floor(settings.drawSeconds * TICKS_PER_SECOND));
        matchup.durations[step] = (matchup.durations[step] ?? 0) + 1;
      }
    }
    return matchup;
  });
}
