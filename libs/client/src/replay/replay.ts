import type { EventLog, LiveEvent, LoggedUnit } from '#sim/events';
import { CHANGES } from './changes.js';
import { type CellState, stateAt, type Track, type UnitState, unspawned } from './state.js';

/** A seek starts from the nearest keyframe, so it never applies more events than this. */
const EVENTS_PER_KEYFRAME = 512;

export interface Frame {
  tick: number;
  /** In the order of the log's `units`. */
  units: UnitState[];
  cells: CellState[];
  overtime: boolean;
}

/** A stored log, or the events that one side of a live battle has been sent. */
export type Log = Pick<EventLog, 'ticks' | 'ticksPerSecond' | 'units'> & { events: LiveEvent[] };

/** The placeholder for a unit that this side of a live battle has not seen yet. */
export const UNKNOWN: LoggedUnit = { team: 'neutral' };

const trackOf = (unit: LoggedUnit, index: number): Track => ({
  ...unspawned(unit, index),
  concealed: unit === UNKNOWN,
});

interface Scene {
  tracks: Track[];
  cells: Map<string, CellState>;
  overtime: boolean;
}

/** Reads an event log as the state of every unit at any tick, in any order. */
export class Replay<Source extends Log = EventLog> {
  private readonly keyframes: Scene[];

  constructor(readonly log: Source) {
    this.keyframes = [{ tracks: log.units.map(trackOf), cells: new Map(), overtime: false }];
  }

  /**
   * Returns the state after all events of a tick. The tick may be a fraction, and is clamped to the battle's length.
   */
  at(wanted: number): Frame {
    const { events, ticks, ticksPerSecond } = this.log;
    const tick = Math.max(0, Math.min(wanted, ticks));
    const end = this.countUpTo(tick);
    const keyframe = Math.min(Math.floor(end / EVENTS_PER_KEYFRAME), this.keyframes.length - 1);
    const scene = copy(this.keyframes[keyframe]!);
    for (let next = keyframe * EVENTS_PER_KEYFRAME; next < end;) {
      this.apply(scene, events[next++]!);
      if (next === this.keyframes.length * EVENTS_PER_KEYFRAME) this.keyframes.push(copy(scene));
    }
    const { tracks, cells, ...rest } = scene;
    return {
      tick,
      units: tracks.map((track) => stateAt(track, tick, ticksPerSecond)),
      cells: [...cells.values()],
      ...rest,
    };
  }

  /**
   * Returns the events after `afterTick`, up to and including `toTick`. These are the ones to animate between two
   * frames.
   */
  between(afterTick: number, toTick: number): Source['events'] {
    return this.log.events.slice(this.countUpTo(afterTick), this.countUpTo(toTick));
  }

  private apply(scene: Scene, event: LiveEvent): void {
    if (event.type === 'overtime') scene.overtime = true;
    if (event.type === 'surface' || event.type === 'cloud') {
      const { type: layer, x, y, magic } = event;
      const [key, id] = [`${layer} ${x} ${y}`, event.type === 'cloud' ? event.cloud : event.surface];
      if (id) scene.cells.set(key, { layer, x, y, id, magic });
      else scene.cells.delete(key);
    }
    if (!('unit' in event)) return;
    while (scene.tracks.length <= event.unit) scene.tracks.push(trackOf(UNKNOWN, scene.tracks.length));
    const track = scene.tracks[event.unit]!;
    const change = CHANGES[event.type]?.(event as never, track, this.log.ticksPerSecond);
    if (change) scene.tracks[event.unit] = { ...track, ...change };
  }

  private countUpTo(tick: number): number {
    const { events } = this.log;
    let [low, high] = [0, events.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (events[middle]!.tick <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const copy = (scene: Scene): Scene => ({ ...scene, tracks: [...scene.tracks], cells: new Map(scene.cells) });
