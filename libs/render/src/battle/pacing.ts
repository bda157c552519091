// In tactics a whole turn lies in one tick of the log, so each action is given playing time of its own.
import type { LiveReplay } from '#client';

/** An event of a stored log, or of a live battle. */
export type SceneEvent = LiveReplay['log']['events'][number];
export type EventOf<Type extends SceneEvent['type']> = Extract<SceneEvent, { type: Type }>;

export const STEP_TICKS = 5;
const STRIKE_TICKS = 8;

/** The ticks of playing time before each such event, and after it. */
const PAUSES: Partial<Record<SceneEvent['type'], [number, number]>> = {
  turn: [10, 8],
  step: [0, STEP_TICKS],
  attack: [6, STRIKE_TICKS],
  cast: [6, STRIKE_TICKS],
  door: [3, 5],
  explosion: [1, 0],
  death: [4, 6],
  dismiss: [6, 4],
  revive: [6, 6],
  side: [2, 8],
  wave: [8, 0],
};

/** Spreads events out from a tick on. Each keeps its place in the list. */
export function pace(events: readonly SceneEvent[], from: number): { events: SceneEvent[]; end: number } {
  let end = from;
  const paced = events.map((event, place) => {
    const [before, after] = PAUSES[event.type] ?? [0, 0];
    // An effect that fires between turns has no attack before it to set it apart.
    const isLater = event.type === 'damage' && event.tick > (events[place - 1]?.tick ?? event.tick);
    const tick = end + before + (isLater ? STEP_TICKS : 0);
    end = tick + after;
    return { ...event, tick, ...(after === STRIKE_TICKS && 'flightTicks' in event && { flightTicks: STRIKE_TICKS }) };
  });
  return { events: paced, end };
}
