import { Heap } from '../heap.js';
import { type Tile, tileAt, xOf, yOf } from '../tiles.js';
import { Walker } from '../walker.js';
import { ByteWriter } from './bytes.js';
import type { MapObject } from './objects.js';
import { writeLeave, writeObject } from './patch.js';

export const CELL_SIDE = 16;

export interface Viewport {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Whoever looks at a layer. Records for it gather in `pending`. */
export interface Watcher {
  readonly pending: ByteWriter;
}

interface Cell {
  readonly entries: Set<Entry>;
  readonly watchers: Watcher[];
}

interface Entry {
  object: MapObject;
  cell: Cell;
  /** For a march under way: it has been walked ahead to the step that leaves its cell. */
  walker: Walker | undefined;
  /** Its enter record, kept from the first time that it was needed. */
  record: Uint8Array | undefined;
}

const cellKey = (tile: Tile) => tileAt(Math.floor(xOf(tile) / CELL_SIDE), Math.floor(yOf(tile) / CELL_SIDE));

function keysOf({ x, y, width, height }: Viewport): number[] {
  const [first, last] = [
    cellKey(tileAt(x, y)),
    cellKey(tileAt(Math.min(4095, x + width - 1), Math.min(4095, y + height - 1))),
  ];
  const keys = [];
  for (let row = yOf(first); row <= yOf(last); row++) {
    for (let column = xOf(first); column <= xOf(last); column++) keys.push(tileAt(column, row));
  }
  return keys;
}

/** One layer's objects, and who watches which cells. A viewport sees the whole of every cell that it touches. */
export class Interest {
  private readonly cells = new Map<number, Cell>();
  private readonly entries = new Map<number, Entry>();
  private readonly sights = new Map<Watcher, Set<Cell>>();
  private readonly crossings = new Heap();
  /** Each record is encoded once, here, and copied to every watcher. */
  private readonly scratch = new ByteWriter();
  private now = 0;

  /** Enters, moves or, without a viewport, leaves. */
  watch(watcher: Watcher, viewport?: Viewport): void {
    const before = this.sights.get(watcher) ?? new Set();
    const after = new Set(viewport && keysOf(viewport).map((key) => this.cell(key)));
    for (const cell of before) {
      if (after.has(cell)) continue;
      cell.watchers.splice(cell.watchers.indexOf(watcher), 1);
      for (const { object } of cell.entries) writeLeave(watcher.pending, object.id);
    }
    for (const cell of after) {
      if (before.has(cell)) continue;
      cell.watchers.push(watcher);
      for (const entry of cell.entries) this.show(entry, watcher);
    }
    if (viewport) this.sights.set(watcher, after);
    else this.sights.delete(watcher);
  }

  within(viewport: Viewport): MapObject[] {
    return keysOf(viewport).flatMap((key) => Array.from(this.cells.get(key)?.entries ?? [], ({ object }) => object));
  }

  put(object: MapObject): void {
    const { id, x, y, path, departAt, tileMs = 0 } = object;
    const walker = path && new Walker({ path, departAt, tileMs });
    while (walker && walker.nextAt <= this.now) walker.step();
    const cell = this.cell(cellKey(walker?.tile ?? tileAt(x, y)));
    let entry = this.entries.get(id);
    if (entry) {
      const before = entry.object;
      entry.object = object;
      entry.walker = walker;
      entry.record = undefined;
      this.shift(entry, cell, before);
    } else {
      this.entries.set(id, (entry = { object, cell, walker, record: undefined }));
      cell.entries.add(entry);
      for (const watcher of cell.watchers) this.show(entry, watcher);
    }
    this.awaitCrossing(entry);
  }

  remove(id: number): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    this.entries.delete(id);
    entry.cell.entries.delete(entry);
    for (const { pending } of entry.cell.watchers) writeLeave(pending, id);
  }

  /** Carries marches over the borders of cells. Those who see both sides hear nothing of it. */
  advance(now: number): void {
    this.now = now;
    while (this.crossings.least <= now) {
      const at = this.crossings.least;
      const entry = this.entries.get(this.crossings.pop());
      if (entry?.walker?.nextAt !== at) continue;
      entry.walker.step();
      this.shift(entry, this.cell(cellKey(entry.walker.tile)), entry.object);
      this.awaitCrossing(entry);
    }
  }

  private awaitCrossing({ walker, object }: Entry): void {
    if (!walker) return;
    while (walker.nextAt < Infinity && cellKey(walker.next) === cellKey(walker.tile)) walker.step();
    if (walker.nextAt < Infinity) this.crossings.push(walker.nextAt, object.id);
  }

  private shift(entry: Entry, to: Cell, before: MapObject): void {
    const { scratch, sights } = this;
    const { cell: from, object } = entry;
    if (from !== to) {
      from.entries.delete(entry);
      (entry.cell = to).entries.add(entry);
      for (const watcher of to.watchers) if (!sights.get(watcher)!.has(from)) this.show(entry, watcher);
    }
    scratch.length = 0;
    if (from.watchers.length > 0) writeObject(scratch, object, before);
    for (const watcher of from.watchers) {
      if (from === to || sights.get(watcher)!.has(to)) watcher.pending.copy(scratch.bytes, 0, scratch.length);
      else writeLeave(watcher.pending, object.id);
    }
  }

  private show(entry: Entry, { pending }: Watcher): void {
    if (!entry.record) {
      this.scratch.length = 0;
      writeObject(this.scratch, entry.object);
      entry.record = this.scratch.bytes.slice(0, this.scratch.length);
    }
    pending.copy(entry.record, 0, entry.record.length);
  }

  private cell(key: number): Cell {
    let cell = this.cells.get(key);
    if (!cell) this.cells.set(key, (cell = { entries: new Set(), watchers: [] }));
    return cell;
  }
}
