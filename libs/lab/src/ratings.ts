import type { Pack } from '#content';
import type { BalanceReport } from '#protocol/admin';
import { shareOf } from '#protocol/statistics';
import { DURATION_STEP_SECONDS, type Matchup } from './sweep.js';

class Score {
  battles = 0;
  wins = 0;
  seconds = 0;
  timeouts = 0;

  add({ battles, seconds, timeouts }: Matchup, wins: number): void {
    this.battles += battles;
    this.wins += wins;
    this.seconds += seconds;
    this.timeouts += timeouts;
  }
}

/** The two battles of a round are not independent, so the interval counts rounds. */
const interval = ({ wins, battles }: Score) => shareOf(wins / 2, battles / 2);

/** The Elo rating that scores this much against a field rated 1500. */
function rating(winRate: number): number {
  const rate = Math.min(0.999, Math.max(0.001, winRate));
  return Math.round(1500 + 400 * Math.log10(rate / (1 - rate)));
}

export function balanceReport(pack: Pack, matchups: readonly Matchup[]): BalanceReport {
  const all = new Score();
  const records = new Map<string, Score>();
  const record = (key: string) => records.get(key) ?? records.set(key, new Score()).get(key)!;
  const durations: (number | undefined)[] = [];
  for (const matchup of matchups) {
    const { first, second, wins, battles } = matchup;
    all.add(matchup, 0);
    for (const key of [first, `${first} ${second}`]) record(key).add(matchup, wins);
    for (const key of [second, `${second} ${first}`]) record(key).add(matchup, battles - wins);
    for (const [step, count] of Object.entries(matchup.durations)) durations[+step] = (durations[+step] ?? 0) + count;
  }
  const winRate = (key: string) => record(key).wins / record(key).battles;
  const ranked = pack.relics.filter(({ id }) => records.has(id)).sort((a, b) => winRate(b.id) - winRate(a.id));
  const relics = ranked.map(({ id, name, rarity }) => {
    const { seconds, battles, timeouts } = record(id);
    const { low, high } = interval(record(id));
    const against = ranked.map((other) => (other.id === id ? null : winRate(`${id} ${other.id}`)));
    const rates = against.filter((rate) => rate !== null);
    const dominant = low > 0.5 && rates.every((rate) => rate > 0.5);
    const useless = high < 0.5 && rates.every((rate) => rate < 0.5);
    return {
      id,
      name,
      rarity,
      winRate: winRate(id),
      rating: rating(winRate(id)),
      low: rating(low),
      high: rating(high),
      meanSeconds: seconds / battles,
      timeouts,
      against,
      verdict: dominant ? ('dominant' as const) : useless ? ('useless' as const) : null,
    };
  });
  return {
    battles: all.battles,
    timeouts: all.timeouts,
    meanSeconds: all.seconds / all.battles,
    durations: Array.from(durations, (battles = 0, step) => ({ fromSeconds: step * DURATION_STEP_SECONDS, battles })),
    relics,
  };
}
