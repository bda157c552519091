import { Groups } from '../groups.js';
import { Heap } from '../heap.js';
import { around, type Tile } from '../tiles.js';
import { Walker } from '../walker.js';
import { Crowd, Sides } from './crowd.js';
import type { Ground } from './ground.js';
import {
  type Closure,
  type Fight,
  isSite,
  type Diplomacy,
  type March,
  type Merit,
  type Row,
  type Site,
  type Stronghold,
} from './rows.js';
import { State } from './states.js';

/** The rows, and everything that follows from them and the time. Only `World` changes it. */
export class Table {
  readonly rows = new Map<number, Row>();
  /** Each row that is due by its id, and each march's next step by its id negated. */
  readonly timeline = new Heap();
  readonly sites = new Map<Tile, Site>();
  readonly homes = new Map<string, Stronghold>();
  readonly gates = new Map<number, Stronghold>();
  readonly diplomacy = new Map<string, Diplomacy>();
  readonly fights = new Map<string, Fight>();
  readonly marches = new Set<number>();
  readonly walkers = new Map<number, Walker>();
  /** Marches that wait for the pathfinder, the longest waiting first. */
  readonly routing = new Map<number, March>();
  /** Marches by the tile whose lists they are in, and by the tile that they contest. */
  readonly present = new Groups<Tile, number>();
  readonly contesting = new Groups<Tile, number>();
  /** Garrisons by the tiles that they watch over. */
  readonly watching = new Map<Tile, Sides>();
  /** By guild or alliance: its marches, sites and wars. */
  readonly owned = new Groups<string, number>();
  /** By site: the marches ordered to it. By war: its merits. */
  readonly attached = new Groups<number, number>();
  /** The wars, by city. */
  readonly wars = new Groups<number, number>();
  /** By the ids of its war and its march. */
  readonly merits = new Map<string, Merit>();
  /** By site: the fights against its garrison. */
  readonly engaged = new Groups<number, number>();
  /** Contested tiles that have changed since the last tick, and must be resolved again. */
  readonly dirtyTiles = new Set<Tile>();
  closure: Closure | undefined;
  private readonly crowds = new Map<Tile, Crowd>();

  constructor(readonly ground: Ground) {}

  tileOf(march: March): Tile {
    return this.walkers.get(march.id)?.tile ?? march.path[0]!;
  }

  placeOf(march: March): Tile {
    return march.inside ?? this.ground.anchor(this.tileOf(march));
  }

  /** Most marches meet nobody, so a tile's lists are made when first needed, and kept until all have left it. */
  crowdAt(tile: Tile): Crowd {
    const known = this.crowds.get(tile);
    if (known) return known;
    const crowd = new Crowd();
    for (const id of this.present.get(tile)) crowd.indexPresent(this.rows.get(id) as March, true);
    for (const id of this.contesting.get(tile)) crowd.indexContesting(this.rows.get(id) as March, true);
    if (!this.isEmpty(tile)) this.crowds.set(tile, crowd);
    return crowd;
  }

  replace(before: Row | undefined, after: Row | undefined, now: number): void {
    const left = before?.kind === 'march' ? [this.placeOf(before), before.contest?.tile] : [];
    this.reindex(before, after, now);
    for (const tile of left) if (tile !== undefined) this.forgetIfEmpty(tile);
  }

  private reindex(before: Row | undefined, after: Row | undefined, now: number): void {
    if (before) this.indexRow(before, false);
    const id = (after ?? before)!.id;
    if (!after) this.rows.delete(id);
    const march = after?.kind === 'march' ? after : undefined;
    if (!march) this.marches.delete(id);
    else if (!before) this.marches.add(id);
    const journey = this.walkers.get(id)?.journey;
    if (march?.departAt === undefined) this.walkers.delete(id);
    else if (journey?.path !== march.path || journey.departAt !== march.departAt) {
      const walker = new Walker(march).approach(now);
      this.walkers.set(id, walker);
      this.timeline.push(walker.nextAt, -id);
    }
    if (march?.wants !== this.routing.get(id)?.wants) this.routing.delete(id);
    if (march?.wants) this.routing.set(id, march);
    if (!after) return;
    this.rows.set(id, after);
    this.indexRow(after, true);
    if (after.dueAt !== undefined && (march || after.dueAt !== before?.dueAt)) this.timeline.push(after.dueAt, id);
  }

  /** Moves a march on by one tile, which changes no row. */
  step(march: March, walker: Walker): void {
    const left = this.indexPlace(march, false);
    walker.step();
    this.indexPlace(march, true);
    this.forgetIfEmpty(left);
    if (walker.nextAt < Infinity) this.timeline.push(walker.nextAt, -march.id);
  }

  private isEmpty(tile: Tile): boolean {
    return this.present.count(tile) + this.contesting.count(tile) === 0;
  }

  private forgetIfEmpty(tile: Tile): void {
    if (this.crowds.has(tile) && this.isEmpty(tile)) this.crowds.delete(tile);
  }

  private indexWatch(tile: Tile, march: March, present: boolean): void {
    const garrisons = this.watching.get(tile) ?? new Sides();
    garrisons.toggle(march, present);
    if (garrisons.isEmpty) this.watching.delete(tile);
    else this.watching.set(tile, garrisons);
  }

  private indexPlace(march: March, present: boolean): Tile {
    const place = this.placeOf(march);
    this.present.toggle(place, march.id, present);
    this.crowds.get(place)?.indexPresent(march, present);
    if (this.contesting.count(place) > 0) this.dirtyTiles.add(place);
    return place;
  }

  private indexRow(row: Row, present: boolean): void {
    const { id } = row;
    const index = <Key, Value>(map: Map<Key, Value>, key: Key, value: Value) =>
      present ? map.set(key, value) : map.delete(key);
    if (row.kind === 'march') {
      this.indexPlace(row, present);
      this.owned.toggle(row.guildId, id, present);
      this.attached.toggle(row.order?.siteId, id, present);
      this.contesting.toggle(row.contest?.tile, id, present);
      if (row.contest) {
        this.crowds.get(row.contest.tile)?.indexContesting(row, present);
        this.dirtyTiles.add(row.contest.tile);
      }
      if (row.state === State.garrisoning && row.order?.range) {
        for (const tile of around(row.path[0]!, row.order.range))
          this.indexWatch(this.ground.anchor(tile), row, present);
      }
    } else if (isSite(row)) {
      index(this.sites, row.tile, row);
      if (row.kind === 'home') index(this.homes, row.guildId!, row);
      else this.owned.toggle(row.guildId ?? row.allianceId, id, present);
      if (row.kind === 'pass' || row.kind === 'dock') index(this.gates, row.gate!, row);
    } else if (row.kind === 'fight') {
      index(this.fights, row.battleId, row);
      if (row.against === 'garrison') this.engaged.toggle(row.defenderId, id, present);
    } else if (row.kind === 'league') index(this.diplomacy, row.allianceId, row);
    else if (row.kind === 'closure') this.closure = present ? row : undefined;
    else if (row.kind === 'merit') {
      this.attached.toggle(row.warId, id, present);
      index(this.merits, `${row.warId} ${row.marchId}`, row);
    } else {
      this.wars.toggle(row.cityId, id, present);
      this.owned.toggle(row.allianceId, id, present);
    }
  }
}
