import { NEVER, nextPeriod, periodAt } from '../calendar/periods.js';
import type { Overlay } from '../schema/overlays.js';
import { changesRules, isForEveryone } from './kinds.js';

/** The overlays whose calendars are open, by their places in the pack's list. */
export interface OpenOverlays {
  readonly forEveryone: readonly number[];
  readonly conditional: readonly number[];
  /** Those of `forEveryone` that change how battles are fought. */
  readonly withRules: readonly number[];
}

/** Gives a function of the time. It calls `make` again only when some overlay's period has begun or ended. */
export function followOverlays<Made>(
  overlays: readonly Overlay[],
  make: (open: OpenOverlays) => Made,
): (now: number) => Made {
  let [from, until] = [0, 0];
  let made: Made;
  return (now) => {
    if (from <= now && now < until) return made;
    const periods = overlays.map(({ calendar }) => periodAt(calendar, now));
    const open = [...periods.keys()].filter((place) => periods[place]);
    const forEveryone = open.filter((place) => isForEveryone(overlays[place]!));
    made = make({
      forEveryone,
      conditional: open.filter((place) => !forEveryone.includes(place)),
      withRules: forEveryone.filter((place) => changesRules(overlays[place]!)),
    });
    const changes = overlays.map(({ calendar }, place) => periods[place]?.end ?? nextPeriod(calendar, now)?.start);
    [from, until] = [now, Math.min(...changes.map((time) => time ?? NEVER))];
    return made;
  };
}

/** Whether an overlay's calendar was open at any moment from one time to another. */
export const wasOpen = ({ calendar }: Overlay, from: number, to: number): boolean =>
  ((periodAt(calendar, from) ?? nextPeriod(calendar, from))?.start ?? NEVER) <= to;
