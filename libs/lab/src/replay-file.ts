import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { type BattleInput, type BattleResult, type EventLog, runBattle, type UnitReport, unpackEvents } from '#sim';
import type { CompiledPack } from './compiled-pack.js';
import { explainHits, legendOf } from './replay.js';

/** A battle of hundreds of units has more hits than anyone looks into, and each takes room in the file. */
const MOST_EXPLAINED_HITS = 20_000;

/** All that the viewer shows of one battle, with no server to ask. */
export interface ReplayFile extends ReturnType<typeof legendOf> {
  title: string;
  seed: string;
  hash: string;
  log: EventLog;
  report: UnitReport[];
  /** The different ways in which hits were worked out. */
  explanations: OutputOf<typeof admin.explainHit>[];
  /** For the place of a hit in the log's events, the place of its explanation. */
  hits: Record<number, number>;
}

export function replayFileOf(
  { pack, rules }: CompiledPack,
  input: BattleInput,
  seed: string,
  result: BattleResult,
  title: string,
): ReplayFile {
  const events = unpackEvents(result.log);
  const places = events
    .flatMap(({ type }, place) => (type === 'damage' || type === 'miss' ? place : []))
    .slice(0, MOST_EXPLAINED_HITS);
  const explained = explainHits(rules, result, places, () => runBattle(rules, input, seed)) ?? [];
  const explanations: ReplayFile['explanations'] = [];
  const known = new Map<string, number>();
  const hits: ReplayFile['hits'] = {};
  explained.forEach((explanation, index) => {
    const key = JSON.stringify(explanation);
    if (!known.has(key)) known.set(key, explanations.push(explanation) - 1);
    hits[places[index]!] = known.get(key)!;
  });
  const { hash, report, log } = result;
  return { ...legendOf(pack), title, seed, hash, log: { ...log.header, events }, report, explanations, hits };
}
