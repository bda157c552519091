// The operators' calendar of all that the live release opens and closes.
import {
  type Content,
  DAY_MS,
  nextPeriod,
  type OperatorReader,
  type OverlayView,
  type Period,
  periodAt,
  viewOfPeriod,
} from '#server';
import { audiencesContract } from '../audiences/contract.js';
import { leaderboardsContract } from '../leaderboards/contract/index.js';
import { raidsContract } from '../raids/contract/index.js';
import { tracksContract } from '../tracks/contract/index.js';
import type { Contract } from './contract/index.js';

/** A calendar may have a period every minute. */
const MOST_PERIODS = 200;

interface Scheduled {
  readonly id: string;
  readonly name?: string;
  readonly calendar?: OverlayView['calendar'];
  readonly requires?: OverlayView['requires'];
}

export const allEvents = (content: Content<Contract>) => content.addedByOverlays('events');

/** What an overlay adds is shown by that overlay's row. */
function scheduledIn(content: Content<Contract>) {
  const events = content.derived(allEvents);
  const ofKind = <const Kind>(kind: Kind, entries: readonly Scheduled[]) =>
    entries.map((entry) => ({ ...entry, kind }));
  const hasCalendar = ({ calendar }: Scheduled) => calendar !== undefined;
  const tracks = content.of(tracksContract).list('tracks');
  return [
    ...ofKind(
      'event',
      events.map(({ entry: { id, name }, overlay }) => ({ ...overlay, id, name })),
    ),
    ...ofKind(
      'overlay',
      content.overlays.filter(({ id }) => !events.some(({ overlay }) => overlay.id === id)),
    ),
    ...ofKind('pass', tracks.map((track) => ({ ...track, calendar: track.resets })).filter(hasCalendar)),
    ...ofKind('experiment', content.of(audiencesContract).list('experiments')),
    ...ofKind('raid', content.of(raidsContract).list('raids')),
    ...ofKind('leaderboard', content.of(leaderboardsContract).list('leaderboards').filter(hasCalendar)),
  ].filter(({ requires }) => requires !== false);
}

export function listCalendar(
  { content, now }: OperatorReader<Contract>,
  input: { from?: string | undefined; days: number },
) {
  const from = input.from === undefined ? now : Date.parse(input.from);
  const until = from + input.days * DAY_MS;
  const entries = content.base.derived(scheduledIn).map(({ kind, id, name = id, requires = true, calendar }) => {
    const periods: Period[] = [];
    let period = periodAt(calendar, from) ?? nextPeriod(calendar, from);
    for (
      ;
      period && period.start < until && periods.length <= MOST_PERIODS;
      period = nextPeriod(calendar, period.start)
    )
      periods.push(period);
    return {
      kind,
      id,
      name,
      requires: requires === true ? null : String(requires),
      periods: periods.slice(0, MOST_PERIODS).map(viewOfPeriod),
      hasMore: periods.length > MOST_PERIODS,
    };
  });
  return { now: new Date(now).toISOString(), entries: entries.filter(({ periods }) => periods.length > 0) };
}
