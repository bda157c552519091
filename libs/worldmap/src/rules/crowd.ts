// A tile's attack and defence lists, kept so that a march among thousands costs no more than a march alone.
import { type Allegiance, canFight, type March, workOf } from './rows.js';
import { DEFENCE_LISTS, isMoving, State } from './states.js';

const RANKS = new Map(DEFENCE_LISTS.flatMap((states, rank) => states.map((state) => [state, rank])));

type Marches = Map<number, March>;

/** All the marches of a side have the same enemies. */
export const sideOf = ({ allianceId, guildId }: Allegiance): string => (allianceId ?? guildId)!;

function toggle(marches: Marches, march: March, present: boolean): void {
  if (present) marches.set(march.id, march);
  else marches.delete(march.id);
}

export class Sides {
  private readonly sides = new Map<string, Marches>();

  get isEmpty(): boolean {
    return this.sides.size === 0;
  }

  has(side: string): boolean {
    return this.sides.has(side);
  }

  of(side: string): March[] {
    return [...(this.sides.get(side)?.values() ?? [])];
  }

  /** The marches of the sides that pass a test. It is given only one march of each. */
  *where(test: (march: March) => boolean): Generator<March> {
    for (const marches of this.sides.values()) if (test(marches.values().next().value!)) yield* marches.values();
  }

  /** The first march that passes `test`, of a side that passes `sideTest`. */
  find(sideTest: (march: March) => boolean, test: (march: March) => boolean = () => true): March | undefined {
    for (const march of this.where(sideTest)) if (test(march)) return march;
    return undefined;
  }

  toggle(march: March, present: boolean): void {
    const side = sideOf(march);
    const marches = this.sides.get(side) ?? new Map<number, March>();
    toggle(marches, march, present);
    if (marches.size > 0) this.sides.set(side, marches);
    else this.sides.delete(side);
  }
}

export class Crowd {
  /** The defence lists. A march whose first order may yet be refused is in none. */
  readonly defenders = new Sides();
  /** Those of them that are passing through. */
  readonly passing = new Sides();
  readonly gatherers: Marches = new Map();
  readonly attackers = new Sides();
  /** Those that are not in a fight. */
  readonly freeAttackers = new Sides();
  private readonly freeDefenders: Marches[] = DEFENCE_LISTS.map(() => new Map());
  private queue: Marches = new Map();
  private lastAt = -Infinity;
  private isInOrder = true;

  /** The defenders that are not in a fight, in the order of collision. */
  *defenceList(): Generator<March> {
    for (const list of this.freeDefenders) yield* list.values();
  }

  /** The attackers that are not in a fight, the longest waiting first. */
  attackList(): Iterable<March> {
    if (!this.isInOrder) this.queue = new Map([...this.queue].sort(([, a], [, b]) => a.contest!.at - b.contest!.at));
    this.isInOrder = true;
    return this.queue.values();
  }

  /** Adds a march that stands on the tile to its lists, or removes it. */
  indexPresent(march: March, present: boolean): void {
    const work = workOf(march);
    if (work === State.gathering) toggle(this.gatherers, march, present);
    const rank = RANKS.get(work);
    if (!march.order || march.contest?.side === 'attack' || rank === undefined || !canFight(march)) return;
    this.defenders.toggle(march, present);
    if (isMoving(march.state)) this.passing.toggle(march, present);
    if (march.fightId === undefined) toggle(this.freeDefenders[rank]!, march, present);
  }

  /** Adds a march that fights for the tile to its lists, or removes it. A garrison fights from another tile. */
  indexContesting(march: March, present: boolean): void {
    const { side, at } = march.contest!;
    if (side !== 'attack') return;
    this.attackers.toggle(march, present);
    if (march.fightId !== undefined) return;
    this.freeAttackers.toggle(march, present);
    toggle(this.queue, march, present);
    if (!present) return;
    this.isInOrder &&= at >= this.lastAt;
    this.lastAt = Math.max(at, this.lastAt);
  }
}
