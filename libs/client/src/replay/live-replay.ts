import type { LiveView } from '#sim';
import type { Output } from '../types/operations.js';
import { type Log, Replay, UNKNOWN } from './replay.js';

/** A live battle as one side has seen it so far. */
export class LiveReplay extends Replay<Log> {
  /** Takes the reply of `live.state` with cursor 0. */
  constructor(state: Output<'live.state'>) {
    const { units: seen, ticksPerSecond } = state.view as unknown as LiveView;
    const units: Log['units'] = [];
    for (const { unit, team, object, relicId, vesselId, guildmasterId } of seen) {
      units[unit] = { team, object, relicId, vesselId, guildmasterId };
    }
    super({ ticks: 0, ticksPerSecond, units: Array.from(units, (unit) => unit ?? UNKNOWN), events: [] });
    if (!this.extend(state)) throw new RangeError('A live replay begins with the state from cursor 0.');
  }

  /** The number of events received so far. Pass it to `live.state` to fetch the later ones. */
  get cursor(): number {
    return this.log.events.length;
  }

  /** Appends the events of a push or a reply. Returns false, and appends nothing, if earlier events are missing. */
  extend({ from, now, events }: Pick<Output<'live.command'>, 'from' | 'now' | 'events'>): boolean {
    if (from > this.cursor) return false;
    for (const event of events.slice(this.cursor - from)) this.log.events.push(event);
    this.log.ticks = Math.max(this.log.ticks, now);
    return true;
  }
}
