import type { TeamSpec, WorldSettings } from '#content';
import type { Tile } from '../tiles.js';
import type { WorldEvent } from './events.js';
import type { Ground } from './ground.js';
import { type Change, isGone, type March, type Row, type Site, type Stronghold } from './rows.js';
import { stateName, TRANSITIONS } from './states.js';
import { Table } from './table.js';

/** What the rules need from their host: the live release, and error reporting. */
export interface Environment {
  readonly settings: WorldSettings;
  /** Whether the pack's brakes on passing goods between guilds are on. */
  readonly hasBrakes?: boolean;
  team(encounterId: string): TeamSpec | undefined;
  /** Whether the release has this currency, or this `kind:id`. */
  defines(asset: string): boolean;
  newBattleId(): string;
  /** A rule threw while it dealt with that row or tile. */
  reportFault(error: unknown, subject: string): void;
}

/** A position in the journal, for `rewind`. */
export interface Mark {
  readonly now: number;
  readonly lastId: number;
  readonly changes: number;
  readonly events: number;
}

type OfKind<Kind> = Row extends infer One
  ? One extends Row
    ? Kind extends One['kind']
      ? One
      : never
    : never
  : never;

export const TICK_MS = 100;

export const ms = (seconds: number): number => Math.round(seconds * 1000);

/** The map table on its own clock. The rules change it through `add`, `update` and `remove`, which keep a journal. */
export class World {
  table: Table;
  changes: Change[] = [];
  events: WorldEvent[] = [];

  constructor(
    readonly ground: Ground,
    public environment: Environment,
    public now: number,
    rows: Iterable<Row> = [],
    public lastId = 0,
  ) {
    this.table = this.index(rows);
  }

  get settings(): WorldSettings {
    return this.environment.settings;
  }

  /** The time so many seconds from now. */
  after(seconds: number): number {
    return this.now + ms(seconds);
  }

  row(id: number | undefined): Row | undefined {
    return id === undefined ? undefined : this.table.rows.get(id);
  }

  find<Kind extends Row['kind']>(id: number | undefined, ...kinds: Kind[]): OfKind<Kind> | undefined {
    const row = this.row(id);
    return row && kinds.includes(row.kind as Kind) ? (row as OfKind<Kind>) : undefined;
  }

  all<Kind extends Row['kind']>(ids: readonly number[], kind: Kind): OfKind<Kind>[] {
    return ids.map((id) => this.row(id)).filter((row) => row?.kind === kind) as OfKind<Kind>[];
  }

  siteAt(tile: Tile): Site | undefined {
    const site = this.table.sites.get(this.ground.anchor(tile));
    return site && !isGone(site) ? site : undefined;
  }

  homeOf({ guildId }: March): Stronghold {
    return this.table.homes.get(guildId)!;
  }

  add<R extends Row>(fields: Omit<R, 'id'>): R {
    return this.put({ id: ++this.lastId, ...fields } as R);
  }

  /** `row` only names the row: the changes apply to its latest form. */
  update<R extends Row>(row: R, changes: Partial<R>): R {
    return this.put({ ...(this.row(row.id) as R), ...changes });
  }

  remove({ id }: Row): void {
    this.record(this.row(id), undefined);
  }

  emit(event: WorldEvent): void {
    this.events.push(event);
  }

  mark(): Mark {
    return { now: this.now, lastId: this.lastId, changes: this.changes.length, events: this.events.length };
  }

  /** Undoes everything since a mark. */
  rewind({ now, lastId, changes, events }: Mark): void {
    this.lastId = lastId;
    this.events.length = events;
    const undone = this.changes.splice(changes).reverse();
    for (const { before, after } of undone) this.table.replace(after, before, this.now);
    if (now === this.now) return;
    // Marches have moved, which is not in the journal.
    this.now = now;
    this.table = this.index(this.table.rows.values());
  }

  private put<R extends Row>(row: R): R {
    const before = this.row(row.id);
    if (before?.kind === 'march' && row.kind === 'march' && before.state !== row.state) {
      if (!TRANSITIONS[before.state].includes(row.state)) {
        throw new Error(`March ${row.id} cannot go from ${stateName(before.state)} to ${stateName(row.state)}.`);
      }
    }
    this.record(before, row);
    return row;
  }

  private record(before: Row | undefined, after: Row | undefined): void {
    this.changes.push({ before, after });
    this.table.replace(before, after, this.now);
  }

  private index(rows: Iterable<Row>): Table {
    const table = new Table(this.ground);
    for (const row of rows) table.replace(undefined, row, this.now);
    return table;
  }
}
