// Real battles, fought again with their own teams and seeds under two releases.
import { derivePack, PACK_FORMAT, type PackFormat } from '#content';
import { FormulaError } from '#formula';
import { BattleError, type BattleInput, runBattle } from '#sim';
import { type CompiledPack, compilePack } from '../compiled-pack.js';
import { type Ending, type PastBattle, Rematch } from './past-battle.js';
import { addTally, addUnfought, FLIPS_SHOWN, type Refought, type Unfought } from './report.js';

type Fought = Ending & Pick<BattleInput, 'teams'>;
type Obstacle = Pick<Unfought, 'status' | 'cause'>;

function fight(release: CompiledPack, rematch: Rematch, seed: string, known?: Ending): Fought | Obstacle {
  let input: BattleInput | undefined;
  try {
    input = rematch.inputUnder(release);
    const { winner, ticks } = known ?? runBattle(release.rules, input, seed);
    return { winner, ticks, teams: input.teams };
  } catch (error) {
    if (!(error instanceof BattleError || error instanceof FormulaError)) throw error;
    return { status: input ? 'failed' : 'skipped', cause: error.message };
  }
}

/** Gives a release with those of some overlays that it has, each set compiled once. */
function withOverlays(base: CompiledPack, format: PackFormat): (overlayIds: readonly string[]) => CompiledPack {
  const derived = new Map([['', base]]);
  return (overlayIds) => {
    const places = base.pack.overlays.flatMap(({ id }, place) => (overlayIds.includes(id) ? place : []));
    const key = places.join();
    if (!derived.has(key)) derived.set(key, compilePack(derivePack(base.pack, places, format), format.mechanics));
    return derived.get(key)!;
  };
}

/** The relics that only this side fields. One on both sides both wins and loses, which would hide its change. */
function relicsOnlyOn(side: number, { teams }: Fought): Set<string> {
  const [own, other] = [side, 1 - side].map((index) =>
    [teams[index]!, ...(teams[index]!.waves ?? [])].flatMap(({ units }) => units.map(({ relicId }) => relicId)),
  );
  return new Set(own!.filter((id) => !other!.includes(id)));
}

function compare(result: Refought, id: string, encounterId: string | undefined, before: Fought, after: Fought): void {
  result.battles++;
  result.ticksBefore += before.ticks;
  result.ticksAfter += after.ticks;
  if (before.winner !== after.winner && ++result.flipped <= FLIPS_SHOWN)
    result.flips.push({ id, before: before.winner, after: after.winner });
  for (const side of [0, 1]) {
    const score = ({ winner }: Ending) => (winner === 'draw' ? 0.5 : +(winner === 'ab'[side]));
    const relicsBefore = relicsOnlyOn(side, before);
    const keys = [...relicsOnlyOn(side, after)].map(
      (relicId) => `${relicsBefore.has(relicId) ? 'relics' : 'newRelics'}.${relicId}`,
    );
    if (side === 0 && encounterId) keys.push(`encounters.${encounterId}`);
    for (const key of keys) addTally(result.tallies, key, [1, score(before), score(after)]);
  }
}

export function refight(
  live: CompiledPack,
  next: CompiledPack,
  battles: readonly PastBattle[],
  format = PACK_FORMAT,
): Refought {
  const [liveWith, nextWith] = [withOverlays(live, format), withOverlays(next, format)];
  const unfought: Unfought[] = [];
  const result: Refought = {
    battles: 0,
    skipped: 0,
    failed: 0,
    flipped: 0,
    ticksBefore: 0,
    ticksAfter: 0,
    tallies: {},
    flips: [],
    unfought,
  };
  for (const battle of battles) {
    const { id, seed, known } = battle;
    const [base, candidate] = [liveWith(battle.overlayIds ?? []), nextWith(battle.overlayIds ?? [])];
    const rematch = new Rematch(base, battle);
    const setAside = ({ status, cause }: Obstacle) => {
      result[status]!++;
      addUnfought(unfought, { status, cause, battles: 1, exampleId: id });
    };
    const before = fight(base, rematch, seed, known);
    if ('cause' in before) {
      setAside({ status: 'skipped', cause: `Under the live release: ${before.cause}` });
      continue;
    }
    const after = fight(candidate, rematch, seed);
    if ('cause' in after) setAside(after);
    else compare(result, id, rematch.encounterId, before, after);
  }
  return result;
}
