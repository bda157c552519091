import type { Calendar } from '#content';
import type { OverlayView } from '../contexts/content.js';
import { own } from '../values.js';

/** The calendar of the running overlay that adds an entry, unless that overlay never ends. */
export function overlayCalendar(overlays: readonly OverlayView[], kind: string, id: string): Calendar | undefined {
  const calendar = overlays.find(({ isRunning, adds }) => isRunning && own(adds, kind)?.includes(id))?.calendar;
  return (calendar?.cron ?? calendar?.everyDays ?? calendar?.endsAt) === undefined ? undefined : calendar;
}
