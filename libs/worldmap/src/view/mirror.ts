import { pointOf, tileAt } from '../tiles.js';
import { exactPositionAt, positionAt } from '../walker.js';
import { ByteReader } from './bytes.js';
import type { MapObject } from './objects.js';
import { Frame, type PatchRecord, readRecord } from './patch.js';

export const isMapFrame = (bytes: Uint8Array): boolean => bytes[0] === Frame.snapshot || bytes[0] === Frame.changes;

/** Where an object is at a time on the world's clock. */
export function placeAt({ x, y, path = [tileAt(x, y)], departAt, tileMs = 0 }: MapObject, now: number) {
  return pointOf(positionAt({ path, departAt, tileMs }, now));
}

/** The same in fractions of tiles, for drawing a march between two. */
export function exactPlaceAt({ x, y, path, departAt, tileMs = 0 }: MapObject, now: number) {
  return path ? exactPositionAt({ path, departAt, tileMs }, now) : { x, y };
}

/** A client's copy of what lies in its viewport. */
export class Mirror {
  readonly objects = new Map<number, MapObject>();
  /** The world's clock at the last frame. */
  now = 0;

  static isSnapshot(frame: Uint8Array): boolean {
    return frame[0] === Frame.snapshot;
  }

  /** Gives what changed. A snapshot counts as everything leaving, and its own objects entering. */
  apply(frame: Uint8Array): PatchRecord[] {
    const input = new ByteReader(frame);
    const records: PatchRecord[] = [];
    if (input.number() === Frame.snapshot) {
      for (const object of this.objects.values()) records.push({ type: 'leave', object });
      this.objects.clear();
    }
    this.now = input.number();
    while (!input.done) {
      const record = readRecord(input, this.objects);
      if (record.type === 'leave') this.objects.delete(record.object.id);
      else this.objects.set(record.object.id, record.object);
      records.push(record);
    }
    return records;
  }
}
