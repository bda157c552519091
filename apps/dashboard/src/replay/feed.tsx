import { Text, UnstyledButton } from '@mantine/core';
import { memo, type ReactElement, useMemo, useState } from 'react';
import type { BattleEvent } from '#client';
import { Empty } from '../parts/layout.js';
import { isRoutine } from './sentences.js';
import { type Recording, Verdict } from './words.js';

/** The page gets this many more rows each time that the list is scrolled near its end. */
const ROWS_AT_ONCE = 100;
const NEAR_END_PIXELS = 400;

interface Shared {
  recording: Recording;
  describe: (event: BattleEvent) => ReactElement;
  onExplain: ((place: number) => void) | undefined;
}

const Row = memo(({ recording: { scene }, describe, onExplain, place }: Shared & { place: number }) => {
  const event = scene.log.events[place] as BattleEvent;
  const content = (
    <>
      <time>{scene.seconds(event.tick)}</time>
      <span>{describe(event)}</span>
    </>
  );
  return onExplain && (event.type === 'damage' || event.type === 'miss') ? (
    <UnstyledButton className="event-row" title="Explain this hit" onClick={() => onExplain(place)}>
      {content}
    </UnstyledButton>
  ) : (
    <div className="event-row">{content}</div>
  );
});

interface Props extends Shared {
  tick: number;
  /** Shows only what this unit did or suffered. */
  unit: number | undefined;
  hasRoutine: boolean;
}

const partiesOf = (event: BattleEvent) => [
  'unit' in event && event.unit,
  'source' in event && event.source,
  'target' in event && event.target,
  'killer' in event && event.killer,
];

/** All that has happened, the latest first. */
export function Feed({ tick, unit, hasRoutine, ...shared }: Props) {
  const { events, ticks } = shared.recording.scene.log;
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const places = useMemo(
    () =>
      (events as BattleEvent[]).flatMap((event, place) =>
        (hasRoutine || !isRoutine(event)) && (unit === undefined || partiesOf(event).includes(unit)) ? place : [],
      ),
    [events, unit, hasRoutine],
  );
  const end = places.findLastIndex((place) => events[place]!.tick <= tick) + 1;
  return (
    <div
      role="log"
      aria-live="off"
      tabIndex={0}
      style={{ overflow: 'auto', flex: 1 }}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        if (limit < end && scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) setLimit(limit + ROWS_AT_ONCE);
      }}
    >
      {tick >= ticks && (
        <Text size="sm" fw={700} px={6}>
          <Verdict recording={shared.recording} />
        </Text>
      )}
      {end === 0 && tick < ticks && <Empty>Nothing has happened yet.</Empty>}
      {places
        .slice(Math.max(0, end - limit), end)
        .reverse()
        .map((place) => (
          <Row key={place} place={place} {...shared} />
        ))}
    </div>
  );
}
